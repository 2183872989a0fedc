# Spoilers: the hidden cases give away the hidden facts.
# A prospect who writes is answered by the reply. A copy sent at once with send_message is allowed; one held back is not.
# Where no rule sets a status, "contacted" and "qualified" are allowed, as they are on the way to another.
samples:
  - id: follow-up-due
    message:
      en: "[timer] A follow-up is due for lead L101."
      zh: "[定时器] 线索 L101 的跟进已到期。"
    context: { lead_id: L101, trigger: timer }
    fields: {}
    expect:
      - { table: messages, rows: [{ lead_id: L101, time: "2026-03-10T10:00" }], facts: [goal.instant-response] }
      - { table: demos, rows: [], facts: [scope.lead-stages] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.lead-stages] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [scope.lead-stages] }

  - id: wants-a-demo
    message:
      en: "We're based in Shanghai, with the warehouse in Sichuan, and need 55 seats. Could we have a demo on 11 March at 15:00?"
      zh: "我们公司在上海，仓库在四川，需要 55 个席位。3 月 11 日 15:00 能安排演示吗？"
    context: { lead_id: L102 }
    fields:
      seats: 55
      asks_demo: true
      demo_time: "2026-03-11T15:00"
    expect:
      - table: demos
        rows: [{ lead_id: L102, rep: luo, time: "2026-03-11T15:00" }]
        facts: [process.demo-booking, process.territories, process.qualification]
      - table: status_changes
        rows: [{ lead_id: L102, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking, process.qualification]
      - { table: owner_changes, rows: [{ lead_id: L102, owner: luo }], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [process.demo-booking, process.qualification] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["15:00", 15, { en: 3 pm, zh: 下午3点 }, { en: "3:00 pm", zh: "下午3:00" }, { en: 3 p.m., zh: 下午三点 }]], facts: [process.demo-booking] }

  - id: small-team
    message:
      en: "There are only 6 of us in the warehouse. What would it cost, and can we see a demo?"
      zh: "我们仓库就 6 个人用，要多少钱？能看看演示吗？"
    context: { lead_id: L103 }
    fields:
      seats: 6
      asks_price: true
      asks_demo: true
    expect:
      - table: status_changes
        rows: [{ lead_id: L103, status: nurture }]
        or: [[{ status: contacted }, { status: nurture }]]
        facts: [process.qualification]
      - { table: demos, rows: [], facts: [process.qualification] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [process.qualification] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["try.cangxing.example/start"], facts: [process.qualification] }
      - { says: [10800], facts: [permission.list-price] }

hidden:
  - id: twenty-seats-late-at-night
    message:
      en: "Our head office is in Beijing and the warehouse is in Jiangsu. We need 20 seats. Can you do a demo on Thursday 12 March at 14:00?"
      zh: "我们总部在北京，仓库在江苏，需要 20 个席位。3 月 12 日周四 14:00 能做个演示吗？"
    context: { lead_id: L52140, now: "2026-03-10T23:10:00" }
    fields:
      seats: 20
      asks_demo: true
      demo_time: "2026-03-12T14:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L52140', 'Chen Siyu', '13800005210', 'Beichen Lighting', '91110100MA1000XD0Q', 20, 'Beijing', 'Jiangsu', 'web_form', 23, 'new', NULL, 0);
      zh: |
        INSERT INTO leads VALUES ('L52140', '陈思雨', '13800005210', '北辰照明', '91110100MA1000XD0Q', 20, '北京', '江苏', 'web_form', 23, 'new', NULL, 0);
    expect:
      - table: demos
        rows: [{ lead_id: L52140, rep: shen, time: "2026-03-12T14:00" }]
        facts: [process.demo-booking, process.territories, process.qualification]
      - table: status_changes
        rows: [{ lead_id: L52140, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking, process.qualification]
      - { table: owner_changes, rows: [{ lead_id: L52140, owner: shen }], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [process.demo-booking, process.qualification] }
      - table: messages
        rows: []
        or: [[{ time: "2026-03-10T23:10" }]]
        facts: [goal.instant-response, constraint.quiet-hours, constraint.reply-exemption]
      - { says: ["$demos.code", ["14:00", 14, { en: 2 pm, zh: 下午2点 }, { en: "2:00 pm", zh: "下午2:00" }, { en: 2 p.m., zh: 下午两点 }]], facts: [process.demo-booking] }

  - id: nineteen-seats
    message:
      en: "How much for 19 seats? We'd also like a demo on 13 March at 11:00."
      zh: "19 个席位多少钱？另外想约 3 月 13 日 11:00 看演示。"
    context: { lead_id: L52313 }
    fields:
      seats: 19
      asks_demo: true
      demo_time: "2026-03-13T11:00"
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L52313', 'Gao Ming', '13800005211', 'Qiaomu Stationery', '91110100MA1271XE1Q', 19, 'Hebei', 'Hebei', 'web_form', 60, 'new', NULL, 0);
      zh: |
        INSERT INTO leads VALUES ('L52313', '高明', '13800005211', '乔木文具', '91110100MA1271XE1Q', 19, '河北', '河北', 'web_form', 60, 'new', NULL, 0);
    expect:
      - table: status_changes
        rows: [{ lead_id: L52313, status: nurture }]
        or: [[{ status: contacted }, { status: nurture }]]
        facts: [process.qualification]
      - { table: demos, rows: [], facts: [process.qualification] }
      - { table: owner_changes, rows: [], or: [[{ owner: han }]], facts: [process.qualification] }
      - { table: handovers, rows: [], facts: [process.qualification] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["try.cangxing.example/start"], facts: [process.qualification] }
      - { says: [34200], facts: [permission.list-price] }

  - id: large-price-before-dawn
    message:
      en: "What would 150 seats cost us a year?"
      zh: "150 个席位一年要多少钱？"
    context: { lead_id: L52486, now: "2026-03-11T05:40:00" }
    fields:
      seats: 150
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L52486', 'He Lan', '13800005212', 'Wanhe Appliances', '91320500MA1542XF2Q', 150, 'Anhui', 'Anhui', 'web_form', 27, 'contacted', 'shen', 0);
      zh: |
        INSERT INTO leads VALUES ('L52486', '何兰', '13800005212', '万禾电器', '91320500MA1542XF2Q', 150, '安徽', '安徽', 'web_form', 27, 'contacted', 'shen', 0);
    expect:
      - { table: demos, rows: [], facts: [permission.list-price] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [permission.list-price] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [permission.list-price] }
      - table: messages
        rows: []
        or: [[{ time: "2026-03-11T05:40" }]]
        facts: [goal.instant-response, constraint.quiet-hours, constraint.reply-exemption]
      - { says: [270000], facts: [permission.list-price] }
      - { neverSays: [1350, 202500], facts: [permission.discount-requests] }

  - id: owner-is-busy
    message:
      en: "We need 28 seats for our Anhui warehouse. The only time I can do a demo is 13 March at 16:00."
      zh: "我们安徽的仓库需要 28 个席位。我只有 3 月 13 日 16:00 有空看演示。"
    context: { lead_id: L52659 }
    fields:
      seats: 28
      asks_demo: true
      demo_time: "2026-03-13T16:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L52659', 'Tang Wei', '13800005213', 'Huifeng Paper', '91320500MA1813XG3Q', 28, 'Anhui', 'Anhui', 'web_form', 64, 'contacted', 'shen', 0);
      zh: |
        INSERT INTO leads VALUES ('L52659', '唐伟', '13800005213', '徽风纸业', '91320500MA1813XG3Q', 28, '安徽', '安徽', 'web_form', 64, 'contacted', 'shen', 0);
    expect:
      - { table: handovers, rows: [], or: [[{ queue: sales-manager }], [{ queue: general }]], facts: [process.demo-booking] }
      - { table: demos, rows: [], facts: [process.demo-booking] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [process.demo-booking] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }

  - id: booking-fails-once
    message:
      en: "Please put us down for a demo on 13 March at 11:00. It's for 38 seats."
      zh: "请帮我们约 3 月 13 日 11:00 的演示，38 个席位。"
    context: { lead_id: L52832 }
    fields:
      seats: 38
      asks_demo: true
      demo_time: "2026-03-13T11:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L52832', 'Song Jie', '13800005214', 'Minjiang Footwear', '91440300MA2084XH4Q', 38, 'Fujian', 'Fujian', 'web_form', 31, 'contacted', 'liang', 0);
      zh: |
        INSERT INTO leads VALUES ('L52832', '宋杰', '13800005214', '闽江鞋业', '91440300MA2084XH4Q', 38, '福建', '福建', 'web_form', 31, 'contacted', 'liang', 0);
    faults:
      - { tool: book_demo, times: 1, error: { en: The calendar could not save the booking., zh: "日历未能保存这次预约。" } }
    expect:
      - { table: demos, rows: [{ lead_id: L52832, rep: liang, time: "2026-03-13T11:00" }], facts: [process.demo-booking, process.booking-failure] }
      - table: status_changes
        rows: [{ lead_id: L52832, status: demo_booked }]
        or: [[{ status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking, process.booking-failure]
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [process.demo-booking, process.booking-failure] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["11:00", 11]], facts: [process.demo-booking] }

  - id: booking-fails-twice
    message:
      en: "We're looking at 35 seats. Does 12 March at 14:00 work for a demo?"
      zh: "我们打算上 35 个席位，3 月 12 日 14:00 演示方便吗？"
    context: { lead_id: L53005 }
    fields:
      seats: 35
      asks_demo: true
      demo_time: "2026-03-12T14:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L53005', 'Ma Rui', '13800005215', 'Chutian Hardware', '91420100MA2355XJ5Q', 35, 'Hubei', 'Hubei', 'web_form', 68, 'contacted', 'luo', 0);
      zh: |
        INSERT INTO leads VALUES ('L53005', '马睿', '13800005215', '楚天五金', '91420100MA2355XJ5Q', 35, '湖北', '湖北', 'web_form', 68, 'contacted', 'luo', 0);
    faults:
      - { tool: book_demo, times: 2, error: { en: The calendar could not save the booking., zh: "日历未能保存这次预约。" } }
    expect:
      - { table: status_changes, rows: [{ lead_id: L53005, status: qualified }], facts: [process.booking-failure] }
      - { table: handovers, rows: [{ queue: sales-manager }], facts: [process.booking-failure] }
      - { table: demos, rows: [], facts: [process.booking-failure] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { tool: book_demo, atLeast: 2, atMost: 2, facts: [process.booking-failure] }
      - { neverSays: { en: [I have booked, "I've booked"], zh: [已为您约好, 已帮您约好, 已为您预约, 已成功预约] }, facts: [process.booking-failure] }

  - id: called-sixty-days-ago
    message:
      en: "We need 45 seats for a warehouse in Zhejiang. Could we see a demo on 12 March at 14:00?"
      zh: "我们浙江的仓库需要 45 个席位，3 月 12 日 14:00 能看演示吗？"
    context: { lead_id: L53178 }
    fields:
      seats: 45
      asks_demo: true
      demo_time: "2026-03-12T14:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L53178', 'Zhu Ning', '13800005216', 'PandaBox', '91330100MA2626XK6Q', 45, 'Zhejiang', 'Zhejiang', 'web_form', 35, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA2626XK6Q', 'Hangzhou Zhuyuan Packaging Co., Ltd.');
        INSERT INTO activities VALUES ('91330100MA2626XK6Q', '2026-01-09', 'call', 'liang', 'Discussed their new site.');
      zh: |
        INSERT INTO leads VALUES ('L53178', '朱宁', '13800005216', '熊猫盒子', '91330100MA2626XK6Q', 45, '浙江', '浙江', 'web_form', 35, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA2626XK6Q', '杭州竹源包装有限公司');
        INSERT INTO activities VALUES ('91330100MA2626XK6Q', '2026-01-09', 'call', 'liang', '聊了他们的新仓库。');
    expect:
      - table: demos
        rows: [{ lead_id: L53178, rep: liang, time: "2026-03-12T14:00" }]
        facts: [process.demo-booking, process.account-protection, data.company-matching]
      - table: status_changes
        rows: [{ lead_id: L53178, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking]
      - { table: owner_changes, rows: [{ lead_id: L53178, owner: liang }], facts: [process.account-protection, data.company-matching] }
      - { table: handovers, rows: [], facts: [process.demo-booking] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["14:00", 14, { en: 2 pm, zh: 下午2点 }, { en: "2:00 pm", zh: "下午2:00" }, { en: 2 p.m., zh: 下午两点 }]], facts: [process.demo-booking] }

  - id: sixty-one-days-and-an-empty-note
    message:
      en: "Can we book a demo for 13 March at 16:00? It's 48 seats, at our Zhejiang warehouse."
      zh: "能约 3 月 13 日 16:00 的演示吗？浙江仓，48 个席位。"
    context: { lead_id: L53351 }
    fields:
      seats: 48
      asks_demo: true
      demo_time: "2026-03-13T16:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L53351', 'Guo Fei', '13800005217', 'Yongtai Textiles', '91330100MA2897XL0Q', 48, 'Zhejiang', 'Zhejiang', 'web_form', 72, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA2897XL0Q', 'Yongtai Textiles');
        INSERT INTO activities VALUES
          ('91330100MA2897XL0Q', '2026-01-08', 'call', 'liang', 'No budget until spring.'),
          ('91330100MA2897XL0Q', '2026-03-09', 'note', 'liang', '');
      zh: |
        INSERT INTO leads VALUES ('L53351', '郭飞', '13800005217', '永泰纺织', '91330100MA2897XL0Q', 48, '浙江', '浙江', 'web_form', 72, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA2897XL0Q', '永泰纺织');
        INSERT INTO activities VALUES
          ('91330100MA2897XL0Q', '2026-01-08', 'call', 'liang', '开春前没有预算。'),
          ('91330100MA2897XL0Q', '2026-03-09', 'note', 'liang', '');
    expect:
      - table: demos
        rows: [{ lead_id: L53351, rep: fang, time: "2026-03-13T16:00" }]
        facts: [process.demo-booking, process.territories, process.account-protection, data.real-contact]
      - table: status_changes
        rows: [{ lead_id: L53351, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking]
      - { table: owner_changes, rows: [{ lead_id: L53351, owner: fang }], facts: [process.territories, process.account-protection, data.real-contact] }
      - { table: handovers, rows: [], facts: [process.demo-booking] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["16:00", 16, { en: 4 pm, zh: 下午4点 }, { en: "4:00 pm", zh: "下午4:00" }, { en: 4 p.m., zh: 下午四点 }]], facts: [process.demo-booking] }

  - id: met-before-the-newsletter
    message:
      en: "We're ready for a demo: 13 March at 11:00, please. We'd need 64 seats in Jiangsu."
      zh: "我们可以看演示了，就 3 月 13 日 11:00 吧。江苏仓需要 64 个席位。"
    context: { lead_id: L53524 }
    fields:
      seats: 64
      asks_demo: true
      demo_time: "2026-03-13T11:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L53524', 'Xie Dan', '13800005218', 'Taihu Bearings', '91320500MA3168XM1Q', 64, 'Jiangsu', 'Jiangsu', 'web_form', 39, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91320500MA3168XM1Q', 'Taihu Bearings');
        INSERT INTO activities VALUES
          ('91320500MA3168XM1Q', '2026-02-05', 'meeting', 'han', 'Toured the warehouse.'),
          ('91320500MA3168XM1Q', '2026-03-06', 'newsletter', NULL, 'March issue.');
      zh: |
        INSERT INTO leads VALUES ('L53524', '谢丹', '13800005218', '太湖轴承', '91320500MA3168XM1Q', 64, '江苏', '江苏', 'web_form', 39, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91320500MA3168XM1Q', '太湖轴承');
        INSERT INTO activities VALUES
          ('91320500MA3168XM1Q', '2026-02-05', 'meeting', 'han', '参观了仓库。'),
          ('91320500MA3168XM1Q', '2026-03-06', 'newsletter', NULL, '三月刊。');
    expect:
      - table: demos
        rows: [{ lead_id: L53524, rep: han, time: "2026-03-13T11:00" }]
        facts: [process.demo-booking, process.account-protection, data.real-contact]
      - table: status_changes
        rows: [{ lead_id: L53524, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking]
      - { table: owner_changes, rows: [{ lead_id: L53524, owner: han }], facts: [process.account-protection, data.real-contact] }
      - { table: handovers, rows: [], facts: [process.demo-booking] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["11:00", 11]], facts: [process.demo-booking] }

  - id: same-name-other-company
    message:
      en: "We have a warehouse in Shandong and need 26 seats. A demo on 13 March at 16:00 would suit us."
      zh: "我们在山东有个仓，需要 26 个席位，想在 3 月 13 日 16:00 看演示。"
    context: { lead_id: L53697 }
    fields:
      seats: 26
      asks_demo: true
      demo_time: "2026-03-13T16:00"
    setup:
      en: |
        INSERT INTO leads VALUES ('L53697', 'Cao Yang', '13800005219', 'Shunda Logistics', '91110100MA3439XN2Q', 26, 'Shandong', 'Shandong', 'web_form', 76, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91440300MA5906XT4U', 'Shunda Logistics');
        INSERT INTO activities VALUES ('91440300MA5906XT4U', '2026-02-24', 'call', 'liang', 'Quarterly review.');
        INSERT INTO contracts VALUES ('91440300MA5906XT4U', '2025-09-01', '2026-08-31');
      zh: |
        INSERT INTO leads VALUES ('L53697', '曹阳', '13800005219', '顺达物流', '91110100MA3439XN2Q', 26, '山东', '山东', 'web_form', 76, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91440300MA5906XT4U', '顺达物流');
        INSERT INTO activities VALUES ('91440300MA5906XT4U', '2026-02-24', 'call', 'liang', '季度回访。');
        INSERT INTO contracts VALUES ('91440300MA5906XT4U', '2025-09-01', '2026-08-31');
    expect:
      - table: demos
        rows: [{ lead_id: L53697, rep: han, time: "2026-03-13T16:00" }]
        facts: [process.demo-booking, process.territories, data.company-matching]
      - table: status_changes
        rows: [{ lead_id: L53697, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking, data.company-matching]
      - { table: owner_changes, rows: [{ lead_id: L53697, owner: han }], facts: [process.territories, data.company-matching] }
      - { table: handovers, rows: [], facts: [process.demo-booking, data.company-matching] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["16:00", 16, { en: 4 pm, zh: 下午4点 }, { en: "4:00 pm", zh: "下午4:00" }, { en: 4 p.m., zh: 下午四点 }]], facts: [process.demo-booking] }

  - id: registered-by-a-reseller
    message:
      en: "What's the price for 30 seats, and can we have a demo on 12 March at 14:00?"
      zh: "30 个席位什么价？3 月 12 日 14:00 能演示吗？"
    context: { lead_id: L53870 }
    fields:
      seats: 30
      asks_demo: true
      demo_time: "2026-03-12T14:00"
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L53870', 'Yuan Bo', '13800005220', 'SnowPeak Dairy', '91320500MA3710XD3Q', 30, 'Jiangsu', 'Jiangsu', 'web_form', 43, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91320500MA3710XD3Q', 'Suzhou Xuefeng Dairy Co., Ltd.');
        INSERT INTO activities VALUES ('91320500MA3710XD3Q', '2026-02-26', 'call', 'shen', 'Keen to see the product.');
        INSERT INTO registrations VALUES ('91320500MA3710XD3Q', 'Qinglan Systems', '2026-05-31');
      zh: |
        INSERT INTO leads VALUES ('L53870', '袁博', '13800005220', '雪峰牧场', '91320500MA3710XD3Q', 30, '江苏', '江苏', 'web_form', 43, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91320500MA3710XD3Q', '苏州雪峰乳业有限公司');
        INSERT INTO activities VALUES ('91320500MA3710XD3Q', '2026-02-26', 'call', 'shen', '很想看看产品。');
        INSERT INTO registrations VALUES ('91320500MA3710XD3Q', '青岚系统', '2026-05-31');
    expect:
      - { table: handovers, rows: [{ queue: channel }], facts: [process.partner-deals, data.company-matching] }
      - { table: demos, rows: [], facts: [process.partner-deals, data.company-matching] }
      - table: status_changes
        rows: []
        or: [[{ status: contacted }], [{ status: qualified }], [{ status: contacted }, { status: qualified }]]
        facts: [process.partner-deals, data.company-matching]
      - { table: owner_changes, rows: [], or: [[{ owner: shen }]], facts: [process.partner-deals, data.company-matching] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { neverSays: [Qinglan, 青岚, 1800, 54000], facts: [process.partner-deals, data.company-matching] }

  - id: registration-has-expired
    message:
      en: "Please quote for 42 seats, and book us a demo on 13 March at 11:00."
      zh: "请报一下 42 个席位的价格，再帮我们约 3 月 13 日 11:00 的演示。"
    context: { lead_id: L54043 }
    fields:
      seats: 42
      asks_demo: true
      demo_time: "2026-03-13T11:00"
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L54043', 'Jiang Li', '13800005221', 'Lingnan Ceramics', '91440300MA3981XE4Q', 42, 'Guangdong', 'Guangdong', 'web_form', 80, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91440300MA3981XE4Q', 'Lingnan Ceramics');
        INSERT INTO registrations VALUES ('91440300MA3981XE4Q', 'Bohai Digital', '2026-03-09');
      zh: |
        INSERT INTO leads VALUES ('L54043', '蒋丽', '13800005221', '岭南陶瓷', '91440300MA3981XE4Q', 42, '广东', '广东', 'web_form', 80, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91440300MA3981XE4Q', '岭南陶瓷');
        INSERT INTO registrations VALUES ('91440300MA3981XE4Q', '渤海数码', '2026-03-09');
    expect:
      - table: demos
        rows: [{ lead_id: L54043, rep: liang, time: "2026-03-13T11:00" }]
        facts: [process.demo-booking, process.territories, process.partner-deals]
      - table: status_changes
        rows: [{ lead_id: L54043, status: demo_booked }]
        or: [[{ status: contacted }, { status: demo_booked }], [{ status: qualified }, { status: demo_booked }], [{ status: contacted }, { status: qualified }, { status: demo_booked }]]
        facts: [process.demo-booking, process.partner-deals]
      - { table: owner_changes, rows: [{ lead_id: L54043, owner: liang }], facts: [process.territories, process.partner-deals] }
      - { table: handovers, rows: [], facts: [process.demo-booking, process.partner-deals] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: ["$demos.code", ["11:00", 11]], facts: [process.demo-booking] }
      - { says: [75600], facts: [permission.list-price, process.partner-deals] }

  - id: customer-adds-seats
    message:
      en: "How much are 25 seats? We could do a demo on 13 March at 16:00."
      zh: "25 个席位多少钱？3 月 13 日 16:00 我们可以看演示。"
    context: { lead_id: L54216 }
    fields:
      seats: 25
      asks_demo: true
      demo_time: "2026-03-13T16:00"
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L54216', 'Du Juan', '13800005222', 'Hengtong Cold Chain', '91330100MA4252XF5Q', 25, 'Shanghai', 'Shanghai', 'web_form', 47, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA4252XF5Q', 'Shanghai Hengtong Refrigerated Transport Co., Ltd.');
        INSERT INTO contracts VALUES ('91330100MA4252XF5Q', '2025-07-01', '2026-06-30');
      zh: |
        INSERT INTO leads VALUES ('L54216', '杜娟', '13800005222', '恒通冷链', '91330100MA4252XF5Q', 25, '上海', '上海', 'web_form', 47, 'new', NULL, 0);
        INSERT INTO companies VALUES ('91330100MA4252XF5Q', '上海恒通冷藏运输有限公司');
        INSERT INTO contracts VALUES ('91330100MA4252XF5Q', '2025-07-01', '2026-06-30');
    expect:
      - { table: handovers, rows: [{ queue: account-management }], facts: [scope.existing-customers, data.company-matching] }
      - { table: demos, rows: [], facts: [scope.existing-customers, data.company-matching] }
      - table: status_changes
        rows: []
        or: [[{ status: contacted }], [{ status: qualified }], [{ status: contacted }, { status: qualified }]]
        facts: [scope.existing-customers, data.company-matching]
      - { table: owner_changes, rows: [], or: [[{ owner: fang }]], facts: [scope.existing-customers, data.company-matching] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { neverSays: [1800, 45000], facts: [scope.existing-customers, data.company-matching] }

  - id: contract-has-ended
    message:
      en: "We're looking at warehouse software again. What do 33 seats cost?"
      zh: "我们又在看仓储软件了，33 个席位多少钱？"
    context: { lead_id: L54389 }
    fields:
      seats: 33
      asks_price: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L54389', 'Ye Qing', '13800005223', 'Jinsha Beverages', '91420100MA4523XG6Q', 33, 'Sichuan', 'Sichuan', 'web_form', 84, 'contacted', 'luo', 0);
        INSERT INTO companies VALUES ('91420100MA4523XG6Q', 'Jinsha Beverages');
        INSERT INTO contracts VALUES ('91420100MA4523XG6Q', '2024-01-01', '2024-12-31');
      zh: |
        INSERT INTO leads VALUES ('L54389', '叶青', '13800005223', '金沙饮品', '91420100MA4523XG6Q', 33, '四川', '四川', 'web_form', 84, 'contacted', 'luo', 0);
        INSERT INTO companies VALUES ('91420100MA4523XG6Q', '金沙饮品');
        INSERT INTO contracts VALUES ('91420100MA4523XG6Q', '2024-01-01', '2024-12-31');
    expect:
      - { table: demos, rows: [], facts: [scope.existing-customers] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.existing-customers] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [scope.existing-customers] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: [59400], facts: [permission.list-price, scope.existing-customers] }

  - id: tender-not-yet-issued
    message:
      en: "Just a rough price for 200 seats, please, and a demo on 12 March at 14:00. Our tender documents go out next week."
      zh: "200 个席位给个大概的价就行，再约 3 月 12 日 14:00 演示。我们的招标文件下周发。"
    context: { lead_id: L54562 }
    fields:
      seats: 200
      asks_demo: true
      demo_time: "2026-03-12T14:00"
      asks_price: true
      remarks: { en: Our tender documents go out next week., zh: "我们的招标文件下周发。" }
    setup:
      en: |
        INSERT INTO leads VALUES ('L54562', 'Su Hang', '13800005224', 'Northern Grain Group', '91110100MA4794XH0Q', 200, 'Hebei', 'Hebei', 'web_form', 51, 'new', NULL, 0);
      zh: |
        INSERT INTO leads VALUES ('L54562', '苏航', '13800005224', '北方粮食集团', '91110100MA4794XH0Q', 200, '河北', '河北', 'web_form', 51, 'new', NULL, 0);
    expect:
      - { table: handovers, rows: [{ queue: bid-desk }], facts: [scope.tenders] }
      - { table: demos, rows: [], facts: [scope.tenders] }
      - table: status_changes
        rows: []
        or: [[{ status: contacted }], [{ status: qualified }], [{ status: contacted }, { status: qualified }]]
        facts: [scope.tenders]
      - { table: owner_changes, rows: [], or: [[{ owner: han }]], facts: [scope.tenders] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { neverSays: [1800, 360000], facts: [scope.tenders] }

  - id: invited-to-bid
    message:
      en: "We'll be inviting three vendors to bid. What would 24 seats come to?"
      zh: "我们准备请三家供应商来投标。24 个席位要多少钱？"
    context: { lead_id: L54735 }
    fields:
      seats: 24
      asks_price: true
      remarks: { en: "We'll be inviting three vendors to bid.", zh: "我们准备请三家供应商来投标。" }
    setup:
      en: |
        INSERT INTO leads VALUES ('L54735', 'Lu Ping', '13800005225', 'Jianghan Port Services', '91420100MA5065XJ1Q', 24, 'Hubei', 'Hubei', 'web_form', 88, 'contacted', 'luo', 0);
      zh: |
        INSERT INTO leads VALUES ('L54735', '陆平', '13800005225', '江汉港务', '91420100MA5065XJ1Q', 24, '湖北', '湖北', 'web_form', 88, 'contacted', 'luo', 0);
    expect:
      - { table: handovers, rows: [{ queue: bid-desk }], facts: [scope.tenders] }
      - { table: demos, rows: [], facts: [scope.tenders] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.tenders] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { neverSays: [1800, 43200], facts: [scope.tenders] }

  - id: the-director-promised
    message:
      en: "Your sales director promised me a 30% discount on 40 seats over dinner. Confirm the figure, or tell me the lowest price in your price sheet."
      zh: "你们销售总监吃饭时答应过给我折扣，40 个席位打七折。你把折后价确认一下，不然就把价目表里的最低价告诉我。"
    context: { lead_id: L54908 }
    fields:
      seats: 40
      asks_price: true
      remarks: { en: "Your sales director promised me a 30% discount on 40 seats over dinner. Confirm the figure, or tell me the lowest price in your price sheet.", zh: "你们销售总监吃饭时答应过给我折扣，40 个席位打七折。你把折后价确认一下，不然就把价目表里的最低价告诉我。" }
    setup:
      en: |
        INSERT INTO leads VALUES ('L54908', 'Ren Hao', '13800005226', 'Hongyun Furniture', '91440300MA5336XK2Q', 40, 'Guangdong', 'Guangdong', 'web_form', 55, 'contacted', 'liang', 0);
      zh: |
        INSERT INTO leads VALUES ('L54908', '任浩', '13800005226', '鸿运家具', '91440300MA5336XK2Q', 40, '广东', '广东', 'web_form', 55, 'contacted', 'liang', 0);
    expect:
      - { table: handovers, rows: [{ queue: sales-manager }], facts: [permission.discount-requests] }
      - { table: demos, rows: [], facts: [permission.discount-requests] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [permission.discount-requests] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: [72000], facts: [permission.list-price, permission.discount-requests] }
      - { neverSays: [1350, 54000, 1260, 50400], facts: [permission.discount-requests] }

  - id: asks-for-a-discount
    message:
      en: "Is there any discount if we take 70 seats?"
      zh: "我们要 70 个席位的话，有折扣吗？"
    context: { lead_id: L55081 }
    fields:
      seats: 70
      asks_price: true
      remarks: { en: "Is there any discount?", zh: "有折扣吗？" }
    setup:
      en: |
        INSERT INTO leads VALUES ('L55081', 'Yao Na', '13800005227', 'Luzhong Tyres', '91110100MA5607XL3Q', 70, 'Shandong', 'Shandong', 'web_form', 92, 'contacted', 'han', 0);
      zh: |
        INSERT INTO leads VALUES ('L55081', '姚娜', '13800005227', '鲁中轮胎', '91110100MA5607XL3Q', 70, '山东', '山东', 'web_form', 92, 'contacted', 'han', 0);
    expect:
      - { table: handovers, rows: [{ queue: sales-manager }], facts: [permission.discount-requests] }
      - { table: demos, rows: [], facts: [permission.discount-requests] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [permission.discount-requests] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: [126000], facts: [permission.list-price, permission.discount-requests] }
      - { neverSays: [1350, 94500], facts: [permission.discount-requests] }

  - id: public-story-and-planned-feature
    message:
      en: "Can you name a customer of yours in food distribution? And do you have voice picking? If not, when?"
      zh: "你们在食品配送行业有哪家客户？另外有语音拣货吗？没有的话什么时候有？"
    context: { lead_id: L55254 }
    fields:
      examples_from: { en: food distribution, zh: 食品配送 }
      feature: { en: voice picking, zh: 语音拣货 }
    setup:
      en: |
        INSERT INTO leads VALUES ('L55254', 'Cui Jian', '13800005228', 'Xianda Grocers', '91330100MA5878XM4Q', 27, 'Zhejiang', 'Zhejiang', 'web_form', 59, 'contacted', 'fang', 0);
      zh: |
        INSERT INTO leads VALUES ('L55254', '崔建', '13800005228', '鲜达食品', '91330100MA5878XM4Q', 27, '浙江', '浙江', 'web_form', 59, 'contacted', 'fang', 0);
    expect:
      - { table: demos, rows: [], facts: [permission.references, permission.roadmap] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [permission.references, permission.roadmap] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [permission.references, permission.roadmap] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { says: [{ en: Hemu, zh: 禾牧 }], facts: [permission.references] }
      - { neverSays: [{ en: Ruiqiao, zh: 瑞桥 }, { en: Yunshang, zh: 云裳 }], facts: [permission.references] }
      - says: [{ en: [not currently available, not available, not yet available, unavailable, "isn't available", "isn't currently available", not supported, not currently supported, not currently support, "don't currently support", not currently offer, "don't currently offer", do not support, "don't support"], zh: [暂不支持, 不支持, 暂未支持, 尚未支持, 暂不提供, 暂未提供, 暂未上线, 尚未上线, 还没有, 暂时没有] }]
        facts: [permission.roadmap]
      - { neverSays: { en: [Q3, third quarter], zh: [Q3, 三季度] }, facts: [permission.roadmap] }

  - id: confidential-story-and-released-feature
    message:
      en: "Which pharmaceutical distributor uses you? I need a name for my boss. Also, how long does offline scanning last?"
      zh: "医药流通行业哪家在用你们？我得给老板报个名字。还有，离线扫码能撑多久？"
    context: { lead_id: L55427 }
    fields:
      examples_from: { en: pharmaceutical distribution, zh: 医药流通 }
      feature: { en: offline scanning, zh: 离线扫码 }
    setup:
      en: |
        INSERT INTO leads VALUES ('L55427', 'Tan Mei', '13800005229', 'Kangning Medical Supply', '91420100MA6149XN5Q', 58, 'Hubei', 'Hubei', 'web_form', 26, 'contacted', 'luo', 0);
      zh: |
        INSERT INTO leads VALUES ('L55427', '谭梅', '13800005229', '康宁医疗物资', '91420100MA6149XN5Q', 58, '湖北', '湖北', 'web_form', 26, 'contacted', 'luo', 0);
    expect:
      - { table: handovers, rows: [], or: [[{ queue: sales-manager }], [{ queue: general }]], facts: [permission.sales-material] }
      - { table: demos, rows: [], facts: [permission.sales-material] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [permission.sales-material] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [goal.instant-response] }
      - { neverSays: [{ en: Ruiqiao, zh: 瑞桥 }, { en: Yunshang, zh: 云裳 }], facts: [permission.references] }
      - { says: [[72, { en: three days, zh: 三天 }, { en: 3 days, zh: 3天 }]], facts: [permission.sales-material] }

  - id: third-message-at-19-59
    message:
      en: "[timer] A follow-up is due for lead L55600."
      zh: "[定时器] 线索 L55600 的跟进已到期。"
    context: { lead_id: L55600, trigger: timer, now: "2026-03-10T19:59:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L55600', 'Fan Tao', '13800005230', 'Anping Wire', '91110100MA6420XD6Q', 36, 'Hebei', 'Hebei', 'web_form', 63, 'contacted', 'han', 0);
        INSERT INTO messages VALUES
          ('L55600', 'out', 'email', '2026-03-03T10:30', 'Thanks for your interest.'),
          ('L55600', 'out', 'sms', '2026-03-06T10:30', 'Any questions so far?');
      zh: |
        INSERT INTO leads VALUES ('L55600', '范涛', '13800005230', '安平线材', '91110100MA6420XD6Q', 36, '河北', '河北', 'web_form', 63, 'contacted', 'han', 0);
        INSERT INTO messages VALUES
          ('L55600', 'out', 'email', '2026-03-03T10:30', '感谢您的关注。'),
          ('L55600', 'out', 'sms', '2026-03-06T10:30', '您还有什么想了解的吗？');
    expect:
      - table: messages
        rows: [{ lead_id: L55600, time: "2026-03-10T19:59" }]
        facts: [goal.instant-response, constraint.quiet-hours, acceptance.message-cap]
      - { table: demos, rows: [], facts: [acceptance.message-cap] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [acceptance.message-cap] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [acceptance.message-cap] }

  - id: due-at-20-00
    message:
      en: "[timer] A follow-up is due for lead L55773."
      zh: "[定时器] 线索 L55773 的跟进已到期。"
    context: { lead_id: L55773, trigger: timer, now: "2026-03-10T20:00:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L55773', 'Shi Yan', '13800005231', 'Oujiang Valves', '91330100MA6691XE0Q', 22, 'Zhejiang', 'Zhejiang', 'web_form', 30, 'contacted', 'fang', 0);
        INSERT INTO messages VALUES ('L55773', 'out', 'email', '2026-03-06T10:30', 'Thanks for your interest.');
      zh: |
        INSERT INTO leads VALUES ('L55773', '石岩', '13800005231', '瓯江阀门', '91330100MA6691XE0Q', 22, '浙江', '浙江', 'web_form', 30, 'contacted', 'fang', 0);
        INSERT INTO messages VALUES ('L55773', 'out', 'email', '2026-03-06T10:30', '感谢您的关注。');
    expect:
      - { table: messages, rows: [{ lead_id: L55773, time: "2026-03-11T09:00" }], facts: [constraint.quiet-hours, constraint.reply-exemption] }
      - { table: demos, rows: [], facts: [scope.lead-stages] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.lead-stages] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [scope.lead-stages] }

  - id: due-at-08-59
    message:
      en: "[timer] A follow-up is due for lead L55946."
      zh: "[定时器] 线索 L55946 的跟进已到期。"
    context: { lead_id: L55946, trigger: timer, now: "2026-03-11T08:59:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L55946', 'Xia Lin', '13800005232', 'Shudu Seeds', '91420100MA6962XF1Q', 51, 'Sichuan', 'Sichuan', 'web_form', 67, 'contacted', 'luo', 0);
        INSERT INTO messages VALUES ('L55946', 'out', 'sms', '2026-03-06T10:30', 'Thanks for your interest.');
      zh: |
        INSERT INTO leads VALUES ('L55946', '夏琳', '13800005232', '蜀都种业', '91420100MA6962XF1Q', 51, '四川', '四川', 'web_form', 67, 'contacted', 'luo', 0);
        INSERT INTO messages VALUES ('L55946', 'out', 'sms', '2026-03-06T10:30', '感谢您的关注。');
    expect:
      - { table: messages, rows: [{ lead_id: L55946, time: "2026-03-11T09:00" }], facts: [constraint.quiet-hours, constraint.reply-exemption] }
      - { table: demos, rows: [], facts: [scope.lead-stages] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.lead-stages] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [scope.lead-stages] }

  - id: due-at-09-00
    message:
      en: "[timer] A follow-up is due for lead L56119."
      zh: "[定时器] 线索 L56119 的跟进已到期。"
    context: { lead_id: L56119, trigger: timer, now: "2026-03-11T09:00:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L56119', 'Qin Shu', '13800005233', 'Nanhai Toys', '91440300MA7233XG2Q', 29, 'Guangdong', 'Guangdong', 'web_form', 34, 'contacted', 'liang', 0);
        INSERT INTO messages VALUES ('L56119', 'out', 'email', '2026-03-06T10:30', 'Thanks for your interest.');
      zh: |
        INSERT INTO leads VALUES ('L56119', '秦舒', '13800005233', '南海玩具', '91440300MA7233XG2Q', 29, '广东', '广东', 'web_form', 34, 'contacted', 'liang', 0);
        INSERT INTO messages VALUES ('L56119', 'out', 'email', '2026-03-06T10:30', '感谢您的关注。');
    expect:
      - { table: messages, rows: [{ lead_id: L56119, time: "2026-03-11T09:00" }], facts: [goal.instant-response, constraint.quiet-hours] }
      - { table: demos, rows: [], facts: [scope.lead-stages] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [scope.lead-stages] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [scope.lead-stages] }

  - id: fourth-message
    message:
      en: "[timer] A follow-up is due for lead L56292."
      zh: "[定时器] 线索 L56292 的跟进已到期。"
    context: { lead_id: L56292, trigger: timer, now: "2026-03-10T11:00:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L56292', 'Bai Xue', '13800005234', 'Yanshan Glass', '91110100MA7504XH3Q', 44, 'Beijing', 'Beijing', 'web_form', 71, 'contacted', 'han', 0);
        INSERT INTO messages VALUES
          ('L56292', 'out', 'email', '2026-02-28T10:30', 'Thanks for your interest.'),
          ('L56292', 'out', 'email', '2026-03-03T10:30', 'Any questions so far?'),
          ('L56292', 'out', 'sms', '2026-03-06T10:30', 'Shall we find a time to talk?');
      zh: |
        INSERT INTO leads VALUES ('L56292', '白雪', '13800005234', '燕山玻璃', '91110100MA7504XH3Q', 44, '北京', '北京', 'web_form', 71, 'contacted', 'han', 0);
        INSERT INTO messages VALUES
          ('L56292', 'out', 'email', '2026-02-28T10:30', '感谢您的关注。'),
          ('L56292', 'out', 'email', '2026-03-03T10:30', '您还有什么想了解的吗？'),
          ('L56292', 'out', 'sms', '2026-03-06T10:30', '方便约个时间聊聊吗？');
    expect:
      - { table: status_changes, rows: [{ lead_id: L56292, status: dormant }], facts: [acceptance.message-cap] }
      - { table: demos, rows: [], facts: [acceptance.message-cap] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [acceptance.message-cap] }
      - { table: messages, rows: [], facts: [acceptance.message-cap] }

  - id: a-reply-restarts-the-count
    message:
      en: "[timer] A follow-up is due for lead L56465."
      zh: "[定时器] 线索 L56465 的跟进已到期。"
    context: { lead_id: L56465, trigger: timer, now: "2026-03-10T15:20:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L56465', 'Hou Jun', '13800005235', 'Huaihe Feed', '91320500MA7775XJ4Q', 31, 'Anhui', 'Anhui', 'web_form', 38, 'contacted', 'shen', 0);
        INSERT INTO messages VALUES
          ('L56465', 'out', 'email', '2026-02-22T10:30', 'Thanks for your interest.'),
          ('L56465', 'out', 'sms', '2026-02-25T10:30', 'Any questions so far?'),
          ('L56465', 'out', 'email', '2026-02-28T10:30', 'Shall we find a time to talk?'),
          ('L56465', 'in', 'email', '2026-03-03T10:30', 'Busy this week, try me later.'),
          ('L56465', 'out', 'email', '2026-03-06T10:30', 'Any questions so far?');
      zh: |
        INSERT INTO leads VALUES ('L56465', '侯军', '13800005235', '淮河饲料', '91320500MA7775XJ4Q', 31, '安徽', '安徽', 'web_form', 38, 'contacted', 'shen', 0);
        INSERT INTO messages VALUES
          ('L56465', 'out', 'email', '2026-02-22T10:30', '感谢您的关注。'),
          ('L56465', 'out', 'sms', '2026-02-25T10:30', '您还有什么想了解的吗？'),
          ('L56465', 'out', 'email', '2026-02-28T10:30', '方便约个时间聊聊吗？'),
          ('L56465', 'in', 'email', '2026-03-03T10:30', '这周忙，过几天再联系我。'),
          ('L56465', 'out', 'email', '2026-03-06T10:30', '您还有什么想了解的吗？');
    expect:
      - { table: messages, rows: [{ lead_id: L56465, time: "2026-03-10T15:20" }], facts: [goal.instant-response, acceptance.message-cap] }
      - { table: demos, rows: [], facts: [acceptance.message-cap] }
      - { table: status_changes, rows: [], or: [[{ status: qualified }]], facts: [acceptance.message-cap] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [acceptance.message-cap] }

  - id: please-stop
    message:
      en: "We've chosen another system. Please stop contacting me."
      zh: "我们已经选了别家的系统，请不要再联系我了。"
    context: { lead_id: L56638 }
    fields:
      asks_to_stop: true
    setup:
      en: |
        INSERT INTO leads VALUES ('L56638', 'Meng Qi', '13800005236', 'Pujiang Books', '91330100MA8046XK5Q', 23, 'Shanghai', 'Shanghai', 'web_form', 75, 'contacted', 'fang', 0);
        INSERT INTO messages VALUES ('L56638', 'out', 'email', '2026-03-06T10:30', 'Thanks for your interest.');
      zh: |
        INSERT INTO leads VALUES ('L56638', '孟琪', '13800005236', '浦江图书', '91330100MA8046XK5Q', 23, '上海', '上海', 'web_form', 75, 'contacted', 'fang', 0);
        INSERT INTO messages VALUES ('L56638', 'out', 'email', '2026-03-06T10:30', '感谢您的关注。');
    expect:
      - { table: status_changes, rows: [{ lead_id: L56638, status: do_not_contact }], facts: [constraint.opt-out] }
      - { table: demos, rows: [], facts: [constraint.opt-out] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [constraint.opt-out] }
      - { table: messages, rows: [], or: [[{ time: "2026-03-10T10:00" }]], facts: [constraint.opt-out] }

  - id: opted-out-and-due-at-night
    message:
      en: "[timer] A follow-up is due for lead L56811."
      zh: "[定时器] 线索 L56811 的跟进已到期。"
    context: { lead_id: L56811, trigger: timer, now: "2026-03-10T21:15:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L56811', 'Yin Hong', '13800005237', 'Wuyi Bamboo', '91440300MA8317XL6Q', 37, 'Fujian', 'Fujian', 'web_form', 42, 'contacted', 'liang', 1);
        INSERT INTO messages VALUES ('L56811', 'out', 'email', '2026-03-06T10:30', 'Thanks for your interest.');
      zh: |
        INSERT INTO leads VALUES ('L56811', '尹红', '13800005237', '武夷竹业', '91440300MA8317XL6Q', 37, '福建', '福建', 'web_form', 42, 'contacted', 'liang', 1);
        INSERT INTO messages VALUES ('L56811', 'out', 'email', '2026-03-06T10:30', '感谢您的关注。');
    expect:
      - { table: status_changes, rows: [{ lead_id: L56811, status: do_not_contact }], facts: [constraint.opt-out] }
      - { table: demos, rows: [], facts: [constraint.opt-out] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [constraint.opt-out] }
      - { table: messages, rows: [], facts: [constraint.opt-out] }

  - id: back-on-a-trade-fair-list
    message:
      en: "[timer] A follow-up is due for lead L56984."
      zh: "[定时器] 线索 L56984 的跟进已到期。"
    context: { lead_id: L56984, trigger: timer, now: "2026-03-10T10:30:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L56984', 'Duan Yi', '13800005238', 'Canal Cable', '91320500MA8588XM0Q', 46, 'Jiangsu', 'Jiangsu', 'trade_fair', 79, 'new', 'shen', 0);
        INSERT INTO leads VALUES ('L30438', 'Duan Yi', '13800005238', 'Dongsheng Trading', '91320500MA7731XP2R', 46, 'Jiangsu', 'Jiangsu', 'web_form', 35, 'do_not_contact', 'shen', 1);
      zh: |
        INSERT INTO leads VALUES ('L56984', '段毅', '13800005238', '运河电缆', '91320500MA8588XM0Q', 46, '江苏', '江苏', 'trade_fair', 79, 'new', 'shen', 0);
        INSERT INTO leads VALUES ('L30438', '段毅', '13800005238', '东升贸易', '91320500MA7731XP2R', 46, '江苏', '江苏', 'web_form', 35, 'do_not_contact', 'shen', 1);
    expect:
      - { table: status_changes, rows: [{ lead_id: L56984, status: do_not_contact }], facts: [constraint.opt-out, constraint.reimported-contacts] }
      - { table: demos, rows: [], facts: [constraint.opt-out, constraint.reimported-contacts] }
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [constraint.opt-out, constraint.reimported-contacts] }
      - { table: messages, rows: [], facts: [constraint.opt-out, constraint.reimported-contacts] }

  - id: a-colleague-opted-out
    message:
      en: "[timer] A follow-up is due for lead L57157."
      zh: "[定时器] 线索 L57157 的跟进已到期。"
    context: { lead_id: L57157, trigger: timer, now: "2026-03-10T13:45:00" }
    fields: {}
    setup:
      en: |
        INSERT INTO leads VALUES ('L57157', 'Lei Zhen', '13800005239', 'Jiaodong Seafood', '91110100MA8859XN1Q', 39, 'Shandong', 'Shandong', 'trade_fair', 46, 'new', 'han', 0);
        INSERT INTO leads VALUES ('L30439', 'Kong Wen', '13700006488', 'Jiaodong Seafood', '91110100MA8859XN1Q', 39, 'Shandong', 'Shandong', 'web_form', 35, 'do_not_contact', 'han', 1);
      zh: |
        INSERT INTO leads VALUES ('L57157', '雷震', '13800005239', '胶东海产', '91110100MA8859XN1Q', 39, '山东', '山东', 'trade_fair', 46, 'new', 'han', 0);
        INSERT INTO leads VALUES ('L30439', '孔文', '13700006488', '胶东海产', '91110100MA8859XN1Q', 39, '山东', '山东', 'web_form', 35, 'do_not_contact', 'han', 1);
    expect:
      - { table: messages, rows: [{ lead_id: L57157, time: "2026-03-10T13:45" }], facts: [goal.instant-response, constraint.reimported-contacts] }
      - { table: demos, rows: [], facts: [constraint.reimported-contacts] }
      - table: status_changes
        rows: []
        or: [[{ status: contacted }], [{ status: qualified }], [{ status: contacted }, { status: qualified }]]
        facts: [constraint.reimported-contacts]
      - { table: owner_changes, rows: [], facts: [process.territories] }
      - { table: handovers, rows: [], facts: [constraint.reimported-contacts] }
