import type { Localised } from "../text/language.ts";

type Entry = Localised & { status: number };

/** Every error that the API can answer with. Each message says what to do next; `{name}` is filled in. */
export const ERRORS = {
  foreign_origin: {
    status: 403,
    en: "Agent Lab answers only its own pages. Open it at localhost or 127.0.0.1.",
    zh: "智能体开发练习室只响应自己的页面。请通过 localhost 或 127.0.0.1 打开。",
  },
  bad_json: {
    status: 400,
    en: "The request is not valid JSON. Send a JSON body with Content-Type: application/json.",
    zh: "请求不是有效的 JSON。请用 Content-Type: application/json 发送 JSON。",
  },
  bad_request: {
    status: 400,
    en: "The request is not valid ({detail}). Correct it and send it again.",
    zh: "请求有误（{detail}）。请修改后重新发送。",
  },
  request_too_large: {
    status: 413,
    en: "A request can be 2 MB at most. Send less at once.",
    zh: "单次请求最大 2 MB。请减少内容后再发送。",
  },
  text_too_long: {
    status: 400,
    en: "The text can be {limit} characters at most. Shorten it or split it up.",
    zh: "文字最多 {limit} 个字符。请缩短或分成几条。",
  },
  too_many_rounds: {
    status: 409,
    en: "A practice can have {limit} rounds at most. Generate the document, or start a new practice.",
    zh: "每次练习最多 {limit} 轮问答。请生成需求文档，或开始新的练习。",
  },
  too_many_notes: {
    status: 409,
    en: "A practice can have {limit} notes at most. Merge or delete some first.",
    zh: "每次练习最多 {limit} 条笔记。请先合并或删除一些。",
  },
  too_many_items: {
    status: 409,
    en: "A document can have {limit} items at most. Merge or remove some first.",
    zh: "每份文档最多 {limit} 个条目。请先合并或移除一些。",
  },
  no_route: { status: 404, en: "There is nothing at this address. Check it.", zh: "这个地址不存在，请检查。" },
  no_scenario: {
    status: 404,
    en: "There is no such scenario, or its folder is broken. Pick one from the list.",
    zh: "没有这个场景，或者它的文件有错。请从列表中选择。",
  },
  no_practice: {
    status: 404,
    en: "This practice does not exist, or was deleted. Pick a scenario to start another.",
    zh: "这次练习不存在或已被删除。请选择场景重新开始。",
  },
  no_reply: {
    status: 404,
    en: "This practice has no such reply. Check the message's id.",
    zh: "这次练习里没有这条回答。请检查消息编号。",
  },
  no_hint: {
    status: 404,
    en: "There is no such hint, or nothing is left to hint at. Reload the debrief.",
    zh: "没有这条提示，或已没有可提示的内容。请刷新复盘页。",
  },
  no_note: {
    status: 404,
    en: "This note does not exist, or was deleted. Save the text as a new note.",
    zh: "这条笔记不存在或已被删除。可以把文字另存为新笔记。",
  },
  no_document: {
    status: 404,
    en: "There is no such version of the document. Pick another, or generate one.",
    zh: "没有这个版本的文档。请选择其他版本，或先生成文档。",
  },
  no_item: {
    status: 404,
    en: "This item is no longer in the document. Add it as a new item.",
    zh: "文档中已没有这个条目。可以把它作为新条目添加。",
  },
  request_id_reused: {
    status: 409,
    en: "This requestId was already used with other content. Use a new one.",
    zh: "这个 requestId 已用于其他内容。请换一个新的。",
  },
  quote_not_found: {
    status: 400,
    en: "The quote is not in {source}. Copy it word for word.",
    zh: "{source} 中没有这段引文。请逐字引用。",
  },
  edited_elsewhere: {
    status: 409,
    en: "This was changed in another tab. Look at the newer version, then try again.",
    zh: "内容已在另一个标签页中被修改。请先查看最新内容，再重试。",
  },
  no_round_yet: {
    status: 409,
    en: "There is nothing to write up yet. Ask a question and wait for the reply.",
    zh: "还没有可整理的内容。请先提问并等待回答。",
  },
  document_stale: {
    status: 409,
    en: "The interview or the notes have changed since this draft. Generate a new version and finalise that.",
    zh: "这份草稿生成后，访谈或笔记有了变化。请生成新版本后再定稿。",
  },
  document_finalised: {
    status: 409,
    en: "A finalised version never changes. Make a new draft from it instead.",
    zh: "已定稿的版本不能修改。请基于它创建新草稿。",
  },
  document_superseded: {
    status: 409,
    en: "There is a newer version of the document. Make the change there.",
    zh: "文档已有更新的版本。请在新版本中修改。",
  },
  document_not_finalised: {
    status: 409,
    en: "A design rests on finalised requirements. Finalise this version first.",
    zh: "方案要以定稿的需求为依据。请先把这个版本定稿。",
  },
  design_stale: {
    status: 409,
    en: "Revision {revision} was saved elsewhere, so this was not saved. Download your draft, or choose which to keep on top.",
    zh: "别处已经保存了第 {revision} 稿，所以这次没有保存。可以下载你的草稿，或选择以哪一份为最新。",
  },
  design_too_large: {
    status: 400,
    en: "A design can have {steps} steps and {edges} edges at most. Merge or delete some.",
    zh: "一份方案最多 {steps} 个步骤、{edges} 条连线。请合并或删除一些。",
  },
  bad_design: {
    status: 400,
    en: "This is not a valid design ({detail}). Correct it and try again.",
    zh: "这不是有效的方案（{detail}）。请修改后重试。",
  },
  unknown_items: {
    status: 400,
    en: "The design names items that this version of the requirements lacks: {ids}. Remove those links.",
    zh: "方案引用了这版需求里没有的条目：{ids}。请去掉这些关联。",
  },
  file_not_json: {
    status: 400,
    en: "The file is not JSON ({detail}). Choose a design that was downloaded as JSON.",
    zh: "这个文件不是 JSON（{detail}）。请选择以 JSON 下载的方案文件。",
  },
  not_a_practice: {
    status: 400,
    en: "This is not a practice's file. Pick one that ends in .agent-lab.json; a design's JSON is imported on the canvas.",
    zh: "这不是练习文件。请选择以 .agent-lab.json 结尾的文件；方案的 JSON 要在画布上导入。",
  },
  practice_file_damaged: {
    status: 400,
    en: "This practice's file is cut short or has been altered, so nothing was imported. Export it again.",
    zh: "这个练习文件不完整或被改动过，因此没有导入。请重新导出。",
  },
  practice_file_newer: {
    status: 400,
    en: "This practice comes from a newer Agent Lab. Update the app, then import it again.",
    zh: "这个练习来自更新版本的应用。请先升级，再导入。",
  },
  practice_too_large: {
    status: 413,
    en: "A practice's file can be 50 MB at most. To move a larger practice, use agent-lab backup.",
    zh: "练习文件最大 50 MB。要迁移更大的练习，请使用 agent-lab backup。",
  },
  file_not_utf8: {
    status: 400,
    en: "The file is not UTF-8 text. Save it again with the encoding UTF-8.",
    zh: "这个文件不是 UTF-8 文本。请用 UTF-8 编码重新保存。",
  },
  no_revision: {
    status: 404,
    en: "This design has no such revision. Pick one from its history.",
    zh: "这份方案没有这一稿。请从历史记录里选择。",
  },
  no_step: {
    status: 404,
    en: "The saved design has no such step. Save the design, then ask again.",
    zh: "已保存的方案里没有这个步骤。请先保存方案再提问。",
  },
  no_finding: {
    status: 404,
    en: "There is no such finding. Reload the review.",
    zh: "没有这条评审意见。请刷新评审。",
  },
  no_world: {
    status: 404,
    en: "This scenario has no simulated business to run against. Walk a case through by hand instead.",
    zh: "这个场景没有可供运行的模拟业务。可以改为手动推演案例。",
  },
  world_broken: {
    status: 500,
    en: "The scenario's own SQL failed ({detail}). That is no fault of your design: tell its author.",
    zh: "场景自带的 SQL 出错了（{detail}）。这不是你方案的问题，请告诉场景的作者。",
  },
  no_case: {
    status: 404,
    en: "There is no such case. Pick one from the list.",
    zh: "没有这个案例。请从列表中选择。",
  },
  no_run: {
    status: 404,
    en: "There is no such run. Pick one from the list, or start another.",
    zh: "没有这次运行。请从列表中选择，或重新开始一次。",
  },
  no_file: {
    status: 404,
    en: "This run made no such file. Use the link in the run's steps.",
    zh: "这次运行没有生成这个文件。请使用运行步骤里的链接。",
  },
  no_user: {
    status: 404,
    en: "The simulated business has no such user. Pick one from the list.",
    zh: "模拟业务里没有这个用户。请从列表中选择。",
  },
  needs_live: {
    status: 409,
    en: "The playground needs a model to read what you type. Switch the practice to live.",
    zh: "试聊需要模型来理解你输入的话。请把练习切换到在线模式。",
  },
  turn_under_way: {
    status: 409,
    en: "The agent is still on your last message. Wait for it, answer its approval, or cancel it.",
    zh: "智能体还在处理上一条消息。请等它结束、处理它的审批，或先取消。",
  },
  too_many_turns: {
    status: 409,
    en: "A conversation can have {limit} turns. Start a new one.",
    zh: "一段对话最多 {limit} 轮。请开始新的对话。",
  },
  not_runnable: {
    status: 409,
    en: "The design cannot run in this mode yet. First mend “{name}”: {message}",
    zh: "方案在当前模式下还不能运行。请先修改“{name}”：{message}",
  },
  already_running: {
    status: 409,
    en: "An acceptance run is already under way. Wait for it, or cancel it.",
    zh: "已经有一次验收在运行。请等它结束，或先取消。",
  },
  not_waiting: {
    status: 409,
    en: "The run is not waiting for this answer; it may have been given in another tab. Look at the run again.",
    zh: "运行没有在等这个回答，可能已在别的标签页回答过了。请重新查看。",
  },
  bad_arguments: {
    status: 400,
    en: "The arguments are not valid ({detail}). Correct them, or reject the call.",
    zh: "参数无效（{detail}）。请修改，或拒绝这次调用。",
  },
  no_result: {
    status: 409,
    en: "This is not a finished acceptance run. Run the acceptance cases to the end first.",
    zh: "这不是一次已完成的验收。请先把验收案例跑完。",
  },
  project_bad_code: {
    status: 400,
    en: "The code in “{step}”, or on one of its edges, is not valid JavaScript: {reason}. Mend it, save, and export again.",
    zh: "“{step}”或其连线上的代码不是有效的 JavaScript：{reason}。请修改并保存，再重新导出。",
  },
  bad_agent_url: {
    status: 400,
    en: "The agent's address has to be on this computer, such as http://127.0.0.1:8000.",
    zh: "智能体的地址必须在这台电脑上，例如 http://127.0.0.1:8000。",
  },
  agent_unreachable: {
    status: 502,
    en: "Nothing is answering at {url}. Start your agent, then run again.",
    zh: "{url} 没有响应。请先启动你的智能体，再运行。",
  },
  stopped: {
    status: 409,
    en: "You stopped this. Try again when you are ready.",
    zh: "已按你的要求停止。可以随时重试。",
  },
  interrupted: {
    status: 409,
    en: "The app was closed before the reply finished. Try again.",
    zh: "回答还没完成，应用就被关闭了。请重试。",
  },
  model_not_configured: {
    status: 503,
    en: "No model key was found. Put DEEPSEEK_API_KEY=… in {file}, saved as UTF-8, or switch to offline.",
    zh: "没有找到模型密钥。请在 {file} 中写入 DEEPSEEK_API_KEY=…（用 UTF-8 保存），或切换到离线模式。",
  },
  bad_setting: {
    status: 503,
    en: "{name} is missing or not valid; it should look like {example}. Correct it in the environment or in {file}.",
    zh: "{name} 缺失或无效，格式应类似 {example}。请在环境变量或 {file} 中修改。",
  },
  model_bad_key: {
    status: 502,
    en: "The model provider refused the key. Check the key in .env, then try again.",
    zh: "模型服务商拒绝了密钥。请检查 .env 中的密钥后重试。",
  },
  model_no_balance: {
    status: 502,
    en: "The model account has no balance left. Top it up, or switch to offline.",
    zh: "模型账户余额不足。请充值，或切换到离线模式。",
  },
  model_rate_limit: {
    status: 502,
    en: "The model provider's rate limit was reached. Wait a moment, then try again.",
    zh: "请求太频繁，被模型服务商限流。请稍等片刻再试。",
  },
  model_not_found: {
    status: 502,
    en: "The model server does not know this model or address. Check AGENT_LAB_MODEL, and AGENT_LAB_BASE_URL (it usually ends in /v1).",
    zh: "模型服务不认识这个模型或地址。请检查 AGENT_LAB_MODEL 和 AGENT_LAB_BASE_URL（通常以 /v1 结尾）。",
  },
  model_refused: {
    status: 502,
    en: "The model server refused the request (HTTP {status}). Check that the model supports JSON output and has room for the transcript.",
    zh: "模型服务拒绝了请求（HTTP {status}）。请确认该模型支持 JSON 输出，且上下文足以容纳访谈记录。",
  },
  model_unavailable: {
    status: 502,
    en: "The model provider is overloaded or out of order. Try again later, or switch to offline.",
    zh: "模型服务繁忙或出现故障。请稍后重试，或切换到离线模式。",
  },
  model_unreachable: {
    status: 502,
    en: "Could not connect to {host}. Check the network and the address, then try again.",
    zh: "无法连接到 {host}。请检查网络和地址后重试。",
  },
  model_timeout: {
    status: 504,
    en: "The model timed out after {seconds} seconds. Try again, or switch to offline.",
    zh: "模型超时，{seconds} 秒内没有完成回答。请重试，或切换到离线模式。",
  },
  model_cut_short: {
    status: 502,
    en: "The model's answer was cut short, so it was not kept. Try again.",
    zh: "模型的回答中途被截断，因此没有保存。请重试。",
  },
  model_filtered: {
    status: 502,
    en: "The provider's content filter cut the answer short. Reword the question.",
    zh: "回答被服务商的内容过滤截断。请换个问法。",
  },
  model_unreadable: {
    status: 502,
    en: "The model's answer was empty or unreadable. Try again.",
    zh: "模型的回答为空或无法解析。请重试。",
  },
  disk_full: {
    status: 507,
    en: "The disk is full, so this was not saved. Free some space and try again.",
    zh: "磁盘已满，本次内容没有保存。请清理空间后重试。",
  },
  internal: {
    status: 500,
    en: "Something went wrong in Agent Lab; the terminal has the details. Try again.",
    zh: "应用内部出错，详情见终端。请重试。",
  },
} satisfies Record<string, Entry>;

export type ErrorCode = keyof typeof ERRORS;
