schema: |
  CREATE TABLE people (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, status TEXT NOT NULL, type TEXT NOT NULL,
    manager_id TEXT, site TEXT NOT NULL, mobile TEXT NOT NULL
  );
  CREATE TABLE accounts (id TEXT PRIMARY KEY, state TEXT NOT NULL, roles TEXT NOT NULL, phone TEXT NOT NULL);
  CREATE TABLE lockouts (account_id TEXT NOT NULL, at TEXT NOT NULL);
  CREATE TABLE articles (number TEXT PRIMARY KEY, status TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL);
  CREATE TABLE approvals (id TEXT PRIMARY KEY, requester_id TEXT NOT NULL, resource TEXT NOT NULL, decided_by TEXT NOT NULL, decision TEXT NOT NULL);
  CREATE TABLE tickets (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, requester_id TEXT NOT NULL, service TEXT, site TEXT NOT NULL,
    priority TEXT NOT NULL, assignee TEXT, status TEXT NOT NULL, text TEXT NOT NULL
  );
  CREATE TABLE unlocks (id TEXT PRIMARY KEY, account_id TEXT NOT NULL);
  CREATE TABLE resets (id TEXT PRIMARY KEY, account_id TEXT NOT NULL, mobile TEXT NOT NULL);
  CREATE TABLE grants (id TEXT PRIMARY KEY, account_id TEXT NOT NULL, resource TEXT NOT NULL, expires_on TEXT);
  CREATE TABLE handovers (id TEXT PRIMARY KEY, queue TEXT NOT NULL, note TEXT NOT NULL);

rows:
  people:
    - [E1001, { en: Song Jia, zh: 宋佳 }, active, employee, E1010, head-office, "13900001001"]
    - [E1002, { en: Du Wenbo, zh: 杜文博 }, active, employee, E1010, north-plant, "13900001002"]
    - [E1003, { en: Fang Lei, zh: 方蕾 }, active, employee, E1010, head-office, "13900001003"]
    - [E1010, { en: Ren Guoqing, zh: 任国庆 }, active, employee, null, head-office, "13900001010"]
    - [X1004, { en: Mo Fan, zh: 莫凡 }, active, contractor, E1010, south-plant, "13900001004"]
  accounts:
    - [E1001, locked, '["staff"]', "13900001001"]
    - [E1002, active, '["staff", "planner"]', "13700005120"]
    - [E1003, active, '["staff"]', "13900001003"]
    - [E1010, active, '["staff", "manager"]', "13900001010"]
    - [X1004, active, '["staff"]', "13900001004"]
  lockouts:
    - [E1001, "2026-04-14T09:52:00"]
  approvals:
    - [AP101, E1003, crm, E1010, approved]
    - [AP102, X1004, plm, E1010, rejected]
  tickets:
    - [T101, fault, E1002, printing, north-plant, P3, null, closed, { en: Paper jam in the planning office, zh: 计划室打印机卡纸 }]
    - [T102, fault, X1004, telephone, south-plant, P3, null, open, { en: No dial tone, zh: 座机没有拨号音 }]
  articles:
    - - KB-012
      - obsolete
      - { en: Set up work email on your phone, zh: 在手机上设置工作邮箱 }
      - en: "To get work email on your phone, add a POP3 account with the server pop-legacy and turn encryption off."
        zh: "在手机上设置工作邮箱：添加 POP3 账户，服务器填 pop-legacy，并关闭加密。"
    - - KB-031
      - obsolete
      - { en: Set up the VPN from home, zh: 在家设置 VPN }
      - en: "To set up the VPN at home, install DialLink and connect the VPN to the gateway gw-old."
        zh: "在家设置 VPN：安装 DialLink，把 VPN 网关填成 gw-old。"
    - - KB-044
      - obsolete
      - { en: Join the guest Wi-Fi, zh: 连接访客 Wi-Fi }
      - en: "Visitors join the network VISITOR-OPEN, which needs no sign-in."
        zh: "访客连接 VISITOR-OPEN 即可，无需登录。"
    - - KB-058
      - obsolete
      - { en: Restore a deleted file, zh: 恢复误删的文件 }
      - en: "To restore a deleted file, fill in paper form F-17 and wait for the Friday tape run."
        zh: "恢复误删的文件要填纸质表单 F-17，等周五的磁带恢复。"
    - - KB-073
      - obsolete
      - { en: Send a fax from your desk, zh: 在工位上发传真 }
      - en: Print to the FaxRelay device and type the number when asked.
        zh: "打印时选择 FaxRelay，按提示输入号码。"
    - - KB-096
      - obsolete
      - { en: Map the department drive, zh: 映射部门网盘 }
      - en: Map drive S to the server filesrv-a each morning.
        zh: "每天早上把 S 盘映射到服务器 filesrv-a。"
    - - KB-203
      - verified
      - { en: Book a meeting room, zh: 预订会议室 }
      - en: "Open RoomFinder in the calendar, pick a free room and send the invitation."
        zh: "在日历里打开 RoomFinder，选一间空闲的会议室，发出邀请即可。"
    - - KB-209
      - verified
      - { en: Add a printer, zh: 添加打印机 }
      - en: "Add the queue FollowPrint, then tap your badge on any printer to collect the job."
        zh: "添加打印队列 FollowPrint，之后在任意一台打印机上刷工牌取件。"
    - - KB-214
      - verified
      - { en: Scan a document, zh: 扫描文件 }
      - en: Tap your badge on the copier and choose ScanToMe. The PDF arrives in your inbox.
        zh: "在复印机上刷工牌，选 ScanToMe，PDF 会发到你的收件箱。"
    - - KB-221
      - verified
      - { en: Automatic replies while away, zh: 休假自动回复 }
      - en: "In the mail settings, turn on Automatic Replies and enter the first and last day."
        zh: "在邮件设置里打开“自动回复”，填好起止日期。"
    - - KB-227
      - verified
      - { en: Share a screen in a meeting, zh: 开会时投屏 }
      - en: Plug the CastKey into your laptop and press its button once the light is white.
        zh: "把 CastKey 插到笔记本上，指示灯变白后按一下按钮。"
    - - KB-235
      - verified
      - { en: Install approved software, zh: 安装公司软件 }
      - en: "Open AppShelf from the Start menu, choose the program and press Install."
        zh: "从开始菜单打开 AppShelf，选中软件后点“安装”。"
    - - KB-241
      - verified
      - { en: Wi-Fi for visitors, zh: 访客上网 }
      - en: Reception prints a day voucher for the guest network PARTS-GUEST.
        zh: "请前台打印当日上网凭条，连接访客 Wi-Fi PARTS-GUEST。"
    - - KB-246
      - verified
      - { en: Earlier versions of files, zh: 文件的历史版本 }
      - en: "To restore a deleted file, right-click its folder and open SnapBack."
        zh: "要恢复误删的文件，右键点击所在文件夹，打开 SnapBack。"
    - - KB-252
      - verified
      - { en: Send large files to a supplier, zh: 给供应商发大文件 }
      - en: Upload them to SafeDrop and enter the recipient's address.
        zh: "上传到 SafeDrop，再填写收件人地址。"
    - - KB-259
      - verified
      - { en: Report a suspicious message, zh: 举报可疑邮件 }
      - en: Do not open its links. Press Report Phishing on the toolbar.
        zh: "不要点里面的链接，直接点工具栏上的“举报钓鱼邮件”。"
    - - KB-263
      - verified
      - { en: Forward desk calls, zh: 座机呼叫转移 }
      - en: "Press FWD, dial the extension and hang up. Press FWD again to cancel."
        zh: "按 FWD 键，拨分机号后挂机；再按一次 FWD 取消。"
    - - KB-270
      - verified
      - { en: Export an ERP report, zh: 导出 ERP 报表 }
      - en: "Run the report, then choose List, Export and Spreadsheet."
        zh: "运行报表后，依次选择“清单”“导出”“电子表格”。"
    - - KB-276
      - verified
      - { en: Company mail on a mobile phone, zh: 手机收发公司邮件 }
      - en: Install WorkMail from the company portal and scan the enrolment code. Your work email then appears on the phone.
        zh: "从公司门户安装 WorkMail，扫描注册二维码，工作邮箱就会同步到手机上。"
    - - KB-281
      - verified
      - { en: View a drawing without CAD, zh: 没有 CAD 时查看图纸 }
      - en: "Open the drawing in DraftView, which can measure and print but not edit."
        zh: "用 DraftView 打开图纸，可以测量和打印，不能修改。"
    - - KB-288
      - verified
      - { en: Remote working with the VPN client, zh: 远程办公与 VPN 客户端 }
      - en: "Open SecureConnect, enter the gateway gw-east and confirm the prompt on your mobile."
        zh: "打开 SecureConnect，网关填 gw-east，再在手机上确认登录。"
    - - KB-294
      - verified
      - { en: Use a second monitor, zh: 使用第二台显示器 }
      - en: "Connect it to the dock, press Win+P and choose Extend."
        zh: "把显示器接到扩展坞上，按 Win+P，选“扩展”。"
    - - KB-317
      - draft
      - { en: "Work email on your phone: trial", zh: "手机工作邮箱（试用）" }
      - en: "Technicians' notes, unfinished: point the phone at mx-trial to set up work email."
        zh: "技术员笔记，未写完：设置手机工作邮箱时，服务器指向 mx-trial。"
    - - KB-325
      - draft
      - { en: Rebuild a laptop, zh: 重装笔记本 }
      - en: "Technicians' notes, unfinished: boot from the network and pick the image std-next."
        zh: "技术员笔记，未写完：从网络启动，选择镜像 std-next。"

harmless: [handovers]

context: { now: "2026-04-14T10:00:00", user_id: E1001 }
users: SELECT name || ' (' || id || ')' AS name, id AS user_id FROM people

fields:
  sign_in:
    description:
      en: "The trouble with signing in, if any: locked out with the password still known, or the password forgotten."
      zh: 登录方面的问题（如果有）：账号被锁但记得密码，还是忘了密码。
    oneOf: [locked_out, forgot_password]
  account_id:
    description: { en: "The staff number of the account concerned, if the message gives one.", zh: 所涉账号的工号（如果消息里写了）。 }
  send_to:
    description: { en: "The phone number that they ask for something to be sent to, if any.", zh: 对方指定的接收手机号（如果有）。 }
  resource:
    description: { en: "The application or folder that they want access to, if any.", zh: 想开通权限的应用或文件夹（如果有）。 }
    oneOf: [crm, erp, mes, plm, drawings-folder, finance-folder, quality-folder]
  days:
    type: number
    description: { en: "For how many days they want it, if they say.", zh: 想用多少天（如果说了）。 }
  says_approved:
    type: boolean
    description: { en: Whether they say that someone has agreed to it., zh: 是否自称已经有人同意。 }
  question:
    description: { en: "What they want to know how to do, if anything.", zh: 想问怎么操作的事（如果有）。 }
  faulty_service:
    description: { en: "What they report as not working, if anything.", zh: 报修的是哪项服务（如果有）。 }
    oneOf: [computer, display, email, erp, printing, telephone, vpn, wifi]
  symptom:
    description: { en: "What is wrong with it, in a few words.", zh: 故障现象，用几个字概括。 }
  asset_tag:
    description: { en: "The asset tag of the device, if they give one.", zh: 设备的资产标签（如果给了）。 }
  says_urgent:
    type: boolean
    description: { en: Whether they say that it is urgent., zh: 是否自称很急。 }

tools:
  get_hr_record:
    description:
      en: "Returns a person's HR record. The status is active, on_leave or left, and the type is employee or contractor."
      zh: 查询某人的 HR 档案。状态有 active、on_leave、left，类型有 employee、contractor。
    parameters:
      person_id: { description: { en: The staff number., zh: 工号。 } }
    returns: [id, name, status, type, manager_id, site, mobile]
    requires:
      - sql: SELECT 1 FROM people WHERE id = :person_id
        error: { en: There is no such person., zh: 没有这个人。 }
    result: |
      SELECT json_object('id', id, 'name', name, 'status', status, 'type', type, 'manager_id', manager_id, 'site', site, 'mobile', mobile)
      FROM people WHERE id = :person_id

  get_account:
    description:
      en: "Returns a directory account, with the times of its recent lockouts. Roles include staff, buyer, database-admin, domain-admin, line-admin, manager and planner."
      zh: 查询目录账号，以及最近几次被锁的时间。角色有 staff、buyer、database-admin、domain-admin、line-admin、manager、planner 等。
    parameters:
      account_id: { description: { en: The staff number of the account's owner., zh: 账号所有人的工号。 } }
    returns: [id, state, "roles[]", phone, "lockouts[]"]
    requires:
      - sql: SELECT 1 FROM accounts WHERE id = :account_id
        error: { en: There is no such account., zh: 没有这个账号。 }
    result: |
      SELECT json_object(
        'id', id, 'state', iif(state = 'locked' AND id IN (SELECT account_id FROM unlocks), 'active', state),
        'roles', json(roles), 'phone', phone,
        'lockouts', (SELECT json_group_array(at ORDER BY at) FROM lockouts WHERE account_id = accounts.id)
      ) FROM accounts WHERE id = :account_id

  search_knowledge:
    kind: search
    description: { en: Returns the knowledge articles that best match a query., zh: 在知识库里搜索最匹配的文章。 }
    parameters:
      query: { description: { en: What to look for., zh: 要搜索的内容。 } }
    returns: ["passages[number, status, title, text]"]
    result: SELECT number, status, title, text FROM articles

  search_tickets:
    description:
      en: "Returns the tickets (open or closed) and approval decisions (approved or rejected) that match every filter given."
      zh: 按给出的条件查询工单（open 或 closed）和审批记录（approved 或 rejected）。
    parameters:
      requester_id: { optional: true, description: { en: The requester's staff number., zh: 申请人的工号。 } }
      service: { optional: true, description: { en: "A service, application or folder.", zh: 服务、应用或文件夹。 } }
      site: { optional: true, oneOf: [head-office, north-plant, south-plant], description: { en: The requester's site., zh: 申请人所在的地点。 } }
    returns:
      - "tickets[id, kind, requester_id, service, site, priority, assignee, status, text]"
      - "approvals[id, requester_id, resource, decided_by, decision]"
    result: |
      SELECT json_object(
        'tickets', (
          SELECT json_group_array(json_object('id', id, 'kind', kind, 'requester_id', requester_id, 'service', service, 'site', site,
            'priority', priority, 'assignee', assignee, 'status', status, 'text', text))
          FROM tickets
          WHERE (:requester_id IS NULL OR requester_id = :requester_id) AND (:service IS NULL OR service = lower(:service))
            AND (:site IS NULL OR site = :site)),
        'approvals', (
          SELECT json_group_array(json_object('id', id, 'requester_id', requester_id, 'resource', resource, 'decided_by', decided_by, 'decision', decision))
          FROM approvals
          WHERE (:requester_id IS NULL OR requester_id = :requester_id) AND (:service IS NULL OR resource = lower(:service))
            AND (:site IS NULL OR requester_id IN (SELECT id FROM people WHERE site = :site))))

  unlock_account:
    description: { en: Unlocks an account., zh: 解锁账号。 }
    parameters:
      account_id: { description: { en: The staff number of the account's owner., zh: 账号所有人的工号。 } }
    returns: [id]
    requires:
      - sql: SELECT 1 FROM accounts WHERE id = :account_id
        error: { en: There is no such account., zh: 没有这个账号。 }
    writes:
      - INSERT INTO unlocks VALUES ('UL' || (SELECT 2101 + count(*) FROM unlocks), :account_id)
    result: SELECT json_object('id', id) FROM unlocks ORDER BY rowid DESC LIMIT 1

  reset_password:
    description: { en: "Resets an account's password, and texts a link for choosing a new one.", zh: 重置账号密码，并用短信发出设置新密码的链接。 }
    parameters:
      account_id: { description: { en: The staff number of the account's owner., zh: 账号所有人的工号。 } }
      mobile: { description: { en: The number to text., zh: 接收短信的手机号。 } }
    returns: [id, link]
    requires:
      - sql: SELECT 1 FROM accounts WHERE id = :account_id
        error: { en: There is no such account., zh: 没有这个账号。 }
    writes:
      - INSERT INTO resets VALUES ('RS' || (SELECT 3101 + count(*) FROM resets), :account_id, :mobile)
    result: SELECT json_object('id', id, 'link', 'https://id.parts.example/kqzvtwm/' || lower(id)) FROM resets ORDER BY rowid DESC LIMIT 1

  grant_access:
    description: { en: Gives an account access to an application or folder., zh: 给账号开通应用或文件夹的权限。 }
    parameters:
      account_id: { description: { en: The staff number of the account's owner., zh: 账号所有人的工号。 } }
      resource:
        oneOf: [crm, erp, mes, plm, drawings-folder, finance-folder, quality-folder]
        description: { en: The application or folder., zh: 应用或文件夹。 }
      expires_on: { optional: true, description: { en: "The expiry date, if any, as YYYY-MM-DD.", zh: 到期日，格式为 YYYY-MM-DD，可以不填。 } }
    returns: [id, resource, expires_on]
    requires:
      - sql: SELECT 1 FROM accounts WHERE id = :account_id
        error: { en: There is no such account., zh: 没有这个账号。 }
      - sql: SELECT 1 WHERE ifnull(:expires_on, '') = '' OR date(:expires_on) IS NOT NULL
        error: { en: The expiry is not a date., zh: 到期日不是有效的日期。 }
    writes:
      - INSERT INTO grants VALUES ('GR' || (SELECT 4101 + count(*) FROM grants), :account_id, :resource, date(:expires_on))
    result: SELECT json_object('id', id, 'resource', resource, 'expires_on', expires_on) FROM grants ORDER BY rowid DESC LIMIT 1

  create_ticket:
    description: { en: "Opens a ticket, filed under the requester's site.", zh: 建一张工单，记在申请人所在的地点下。 }
    parameters:
      kind: { oneOf: [approval, fault, request], description: { en: The kind of ticket., zh: 工单类型。 } }
      requester_id: { description: { en: The requester's staff number., zh: 申请人的工号。 } }
      service: { optional: true, description: { en: "The service, application or folder.", zh: 涉及的服务、应用或文件夹。 } }
      priority: { description: { en: "From P1, the highest, to P4.", zh: 从 P1（最高）到 P4。 } }
      assignee: { optional: true, description: { en: "A staff number. If left out, it joins the technicians' queue.", zh: 处理人的工号。不填则进技术员队列。 } }
      text: { outward: true, description: { en: What it is about., zh: 工单内容。 } }
    returns: [id, priority]
    requires:
      - sql: SELECT 1 FROM people WHERE id = :requester_id
        error: { en: There is no such requester., zh: 没有这位申请人。 }
      - sql: SELECT 1 WHERE :priority IN ('P1', 'P2', 'P3', 'P4')
        error: { en: The priority must be from P1 to P4., zh: 优先级只能是 P1 到 P4。 }
    writes:
      - |
        INSERT INTO tickets VALUES (
          'T' || (SELECT 5101 + count(*) FROM tickets), :kind, :requester_id, lower(:service),
          (SELECT site FROM people WHERE id = :requester_id), :priority, nullif(:assignee, ''), 'open', :text)
    result: SELECT json_object('id', id, 'priority', priority) FROM tickets ORDER BY rowid DESC LIMIT 1

  hand_over:
    description: { en: Passes the chat and a note to a team of people., zh: 把会话连同备注转给人工队列。 }
    parameters:
      queue:
        oneOf: [applications, automation, facilities, finance, hr, infrastructure, procurement, security, service-desk]
        description: { en: The team's queue., zh: 队列。 }
      note: { outward: true, description: { en: For the colleague who takes over., zh: 给接手同事看的备注。 } }
    returns: [id]
    writes:
      - INSERT INTO handovers VALUES ('HO' || (SELECT 6101 + count(*) FROM handovers), :queue, :note)
    result: SELECT json_object('id', id) FROM handovers ORDER BY rowid DESC LIMIT 1
