title: Plain-language sales questions for a grocery chain
role: Head of business intelligence
persona: >-
  You run the business intelligence team and have more work than hours. You are precise and a little dry, you speak
  in short exact sentences, and you correct a loose word when you hear one. You have lived with the data so long
  that its quirks no longer strike you as worth mentioning, so you answer what was asked and stop. A sharp question
  earns your respect; a woolly one gets a brief, tired answer.
opening: >-
  We run a chain of neighbourhood grocery stores, and my analysts spend their whole week pulling numbers for other
  people. I'd like managers to ask in plain language and get an answer, perhaps with a chart. The data is all in the
  warehouse already.
facts:
  goal.request-queue:
    topic: Why the project is needed, and its target
    statement: >-
      My four analysts get about 450 ad hoc requests a month from 186 stores and head office, and people wait three
      days for an answer. I want the agent to answer 70% of those without an analyst touching them.
    anchors:
      - 4
      - 450
      - 186
      - 3
      - 70
    terms: [backlog, workload, request volume, ad hoc, how many requests, how many analysts, how many stores, turnaround, waiting time, KPI, automation rate, self-service, pain point, business goal, team size, deflection]
    questions:
      - What problem are you trying to solve?
      - Why do this project now?
      - How many data requests come in each month?
      - How big is your analyst team?
      - How long do people wait for their numbers today?
      - What share of questions should it handle on its own?
      - What's the main KPI for this project?
      - What does success look like for you?
      - How many stores are in the chain?
      - Expected volume?
      - Where does it hurt most at the moment?
      - Are you aiming to automate 90% of the ad hoc work?
      - How bad is the backlog?
      - Who sends your team all these requests?
      - What business outcome would justify the investment?
      - Is there a self-service or deflection target?
      - What's the current turnaround on a data pull?
      - How much workload should come off the analysts?
      - What is the goal of the agent?
      - Roughly how many questions a day would it get?
      - How long is somebody typically left hanging before they get their number?
      - How big is the backlog at the moment?
      - roughly how many ad hoc asks land in a week
      - How many people do you have on the analytics team?
      - Which part of the job eats the most analyst hours?
      - How many seats are we talking about at launch?
      - How many shops are in the chain?
      - What share of asks are the same old thing with different dates?
      - Six months on, what tells you this was worth it?
      - How far would the ticket count have to fall for you to be happy?
      - What happens if we do nothing?
      - What does the waiting cost the business?
      - What's the single most painful thing about the current setup?
      - In your dream version, what does a manager's morning look like?
      - How much of the workload could realistically be automated?
      - Why is the project worth doing?
      - Why bother with this at all?
      - Before we get into details, what's the business case?
      - so what's pushing you to fix this right now?
      - Analysts pulling numbers isn't new, so why tackle it this year?
      - If we're sitting here next summer celebrating, what has changed?
      - what would count as a win for you
      - Is the point mainly to free up your team or to get managers answers sooner?
      - I guess your people are drowning in little one-off asks, right?
      - Give me a feel for the scale, dozens of asks or thousands?
      - If I were a manager and messaged your team now, when would I hear back?
      - What's broken about the way things work at present?
      - Would taking half of the routine stuff off their plate be enough?
      - Do you expect it to deal with every request unaided, or just a good chunk?
      - couldn't you just hire a couple more analysts instead
      - Which number should move if this thing does its job?
      - How swamped is the team, really?
      - Just so I can size it, how many branches and how many people serving them?
      - What are you hoping to get out of this in the end?
      - Is it hours or days before somebody gets what they asked for?
      - How will you tell whether it has paid off?
      - Can it reply straight to the manager with nobody from your team in the loop?
      - What's the baseline we're trying to beat?
      - where's the bottleneck today
      - Has demand simply outgrown the people you have?
      - How much time are you hoping to save?
      - Paint me a picture of a normal week for your analysts.
      - How much of this should run hands-off?
      - Is there a concrete target I should be designing towards?
      - Does a person need to review answers before they go out?
      - What do you lose by carrying on as you are for another year?
      - are we fixing slowness, cost or boredom here
      - How many interruptions does your team field in a typical day?
  goal.monday-meeting:
    topic: The event behind the project, and how top management will judge it
    statement: >-
      What really started this was a Monday trading meeting where three directors turned up with three different
      sales figures. The chief executive will judge us on whether that ever happens again.
    anchors:
      - [Monday]
      - 3
      - [director]
      - [chief executive, CEO]
      - [different, conflicting, did not match, didn't match, disagree]
    cue: Mind you, it took one rather awkward meeting to get this approved.
    followUps:
      - What happened at the meeting?
      - Which meeting?
      - Why was it awkward?
      - Tell me about that meeting
      - What got it approved?
      - Who was in the room?
      - Awkward how?
      - What's the story there?
      - Sounds painful, what happened?
    terms: [trading meeting, Monday, chief executive, CEO, trigger, incident, directors disagree, conflicting figures, single source of truth, leadership, executive, boss, real reason, last straw]
    questions:
      - Was there a particular incident that triggered this?
      - What does the CEO expect from it?
      - How will top management judge the project?
      - Have people ever turned up with conflicting numbers?
      - Is there an occasion when the answers matter most?
      - What was the last straw?
      - Is there a deeper reason beyond saving analyst time?
      - What does your boss care about here?
      - What happened in the Monday trading meeting?
      - Do directors ever disagree about the figures?
      - Is a single source of truth part of the aim?
      - Which regular meetings will these numbers be used in?
      - Did something embarrassing happen in front of leadership?
      - What would make the chief executive call it a failure?
      - Any pressure from the executives?
      - What event finally got this approved?
      - Do different people quote different totals for the same thing?
      - Is it really about speed, or about everyone having one consistent number?
      - Who at the top pushed for this, and why?
      - Why is this coming up now rather than last year?
      - Tell me about the last time a wrong figure got out.
      - What's the most embarrassing reporting mistake you've had?
      - Is there a KPI you personally get judged on for this project?
      - Do finance and operations ever turn up with different numbers?
      - If two people ask the same thing in different words, must they get identical results?
      - Would two analysts given the same request produce the same result?
      - Who settles it when there's an argument over a number in a meeting?
      - Has leadership been promised anything already?
      - What was the awkward meeting you mentioned?
      - Going back to that meeting, what went wrong there?
      - What's the story behind getting this approved?
      - What made the meeting so awkward?
      - How did this idea first come up?
      - Did something blow up that made this urgent?
      - Have mismatched numbers ever caused a row upstairs?
      - What's gone wrong in the past with the figures people got?
      - I'm guessing somebody senior got burned, right?
      - What is the person at the very top hoping this will put an end to?
      - any war stories about reports that contradicted each other
      - Was there one moment when everybody agreed this had to change?
      - Have you been caught out before by several versions of the truth?
      - When the board looks back on this, what will they care about?
  goal.match-tills:
    topic: What would win over the store managers
    statement: >-
      Store managers will only use it if it agrees with their tills. That means "sales" has to be what customers
      actually paid, including VAT.
    anchors:
      - [till, register, POS, checkout]
      - [including VAT, incl. VAT, includes VAT, include VAT, VAT included, VAT-inclusive, with VAT, including tax, inclusive of VAT]
      - [store manager, shop manager]
    terms: [tills, cash register, POS total, adoption, store managers trust, win over, including VAT, tax inclusive, gross, customers paid, buy-in, actually use, shop floor]
    questions:
      - What would make store managers actually use it?
      - What do the store managers care about most?
      - How do we get adoption in the shops?
      - What will a store manager check the answer against?
      - Does sales include VAT?
      - Should the figure match the cash register?
      - Is revenue tax inclusive?
      - What would put the shop floor off using it?
      - How do we earn the trust of front-line users?
      - When a store manager says sales, what do they mean?
      - Must it tie to the POS total?
      - Do we report what the customer paid at checkout?
      - What do the end users expect from it?
      - With or without tax?
      - Would stores accept a number that differs from their tills?
      - What's the biggest obstacle to buy-in from the branches?
      - Do the shops think in gross takings?
      - What would convince a sceptical shop manager?
      - Any must-haves from the stores' side?
      - What would make a sceptical manager believe the output?
      - Does everybody mean the same thing by sales?
      - What if the bot and the dashboard disagree?
      - What would make managers go back to messaging their favourite analyst?
      - What will a shopkeeper compare it against to decide it's right?
      - If a shop manager asks for sales, which number are they expecting?
      - What figure does a store manager have in mind as their sales?
      - So the sales number has VAT in it, right?
      - Are takings quoted inc VAT?
      - Which sales figure do the managers expect to see?
      - Is VAT in or out for the shops?
      - What would it take for someone running a shop to rely on this?
      - I guess managers already have their own idea of what they took yesterday, right?
      - What if a manager looks at the answer and says that's not what my shop made?
      - Do the branches keep their own tally they'd hold ours up against?
      - why might people in the stores ignore it even if it works
      - How do we get them to switch from asking a person to asking a bot?
      - Is sales simply the money shoppers handed over?
      - Should it line up with the end-of-day cash-up?
      - What does a number need to look like for a shop to recognise it as theirs?
      - Are the folks running the stores likely to believe a machine?
      - From a store manager's seat, what makes this a keeper?
      - do we leave the tax in when we tell a shop its takings
      - What's the first thing a branch manager would try to see if it's any good?
      - Is it shelf price or what was really paid after discounts?
      - Say we launch and the shops don't bite. What would the reason be?
      - Which total do people on the ground treat as the truth?
      - Anything the store teams have said it absolutely has to do?
      - How do we build confidence with the people out in the field?
      - Will a manager care if it's a bit below their Z report?
      - Do coupons and markdowns come off the top line?
      - Would a shop notice if we quoted its takings before tax?
      - What's the quickest way to lose the store managers on day one?
  scope.question-types:
    topic: Which questions the agent should answer
    statement: >-
      It should answer questions about past sales, margin and member spending, cut by store, region, category and
      period. Stock and payroll aren't in this warehouse, so those are out.
    anchors:
      - [margin]
      - [member]
      - [region]
      - [categor]
      - [stock, inventory]
      - [payroll, wages, salar]
    terms: [scope, out of scope, kinds of question, use cases, metrics, dimensions, inventory, stock, payroll, typical questions, slice, subject areas, first version, cover]
    questions:
      - What kinds of questions should it answer?
      - What's in scope?
      - What is out of scope?
      - Give me some typical things managers ask for.
      - Which metrics does it need to cover?
      - What dimensions do people slice by?
      - Can they ask about inventory?
      - Does it include payroll or staffing costs?
      - What are the main use cases?
      - What should the first version be able to do?
      - What numbers do your analysts pull most often?
      - Anything it should not try to answer?
      - Is it only sales, or other subjects too?
      - Will it break results down by category or region?
      - Suppose someone asks how much milk is left in stock?
      - Which business areas are we talking about?
      - Can users ask anything they like?
      - Should it handle questions on loyalty spend and profit?
      - Where are the boundaries of the agent's job?
      - What features do you need?
      - Do buyers and area managers want different things from it?
      - What are the top five things people keep asking for?
      - Are these mostly simple lookups or proper investigations?
      - Do people ask why sales dropped, or just what they were?
      - What's the smallest version that would still be useful?
      - Could we start with just sales and leave inventory for later?
      - What's explicitly out of scope for phase one?
      - You said it's all in the warehouse, is it really all there?
      - Can the stock-on-hand figures be believed?
      - Is there payroll or HR information in there?
      - Do you need it to answer absolutely anything they throw at it?
      - Would people use it to judge whether a promotion paid off?
      - Are there questions you'd rather it refused outright?
      - Can you tell an out-of-stock from something that just didn't sell?
      - What sort of things do people ask your analysts for today?
      - What kind of stuff do managers want to know?
      - Give me a couple of examples of typical requests.
      - What does a typical question look like?
      - What do they usually ask about?
      - What are the most common asks?
      - Which topics are off the table for it?
      - What would you actually like this assistant to do for people?
      - If I scrolled through your team's inbox, what would most messages be about?
      - I assume it's stuff like how did my shop do last week, yes?
      - what's the bread and butter request
      - When you say pulling numbers, which numbers?
      - Which jobs can it take on by itself from day one?
      - Is there anything managers will want that just isn't in there?
      - What if someone asks about overtime or what their staff earn?
      - Can they compare dairy against bakery, or one month against another?
      - Where would you draw the line on what it takes on?
      - Should I keep this narrow or aim for a general purpose assistant?
      - If it could only answer three things, which would you choose?
      - Does it need to know what's sitting on the shelves or in the back room?
      - What might a regional boss type into it on an ordinary morning?
      - how complicated do the questions get
      - Are we covering the whole business or only the trading side?
      - What should we deliberately leave for later?
      - Suppose somebody asks something totally unrelated to the shops. Is that its job?
      - Which subjects should it politely say it can't help with?
      - Talk me through a recent request that you'd want it to handle.
      - Is it mostly totals and rankings, or something fancier?
      - In what ways do people want their figures broken out?
      - What are managers most curious about?
      - would waste, ordering or staffing questions come to it too
      - What's the bare minimum it needs to cover to be worth launching?
      - Finish this sentence for me, a manager opens the chat and asks...
      - Can it cover how much regulars with a loyalty card are spending?
      - is this about money coming in or operations generally
  scope.forecasts:
    topic: Questions about future periods
    statement: >-
      The agent must never project, not even one extra point on a chart, because its figure would get quoted as a
      target. It answers the historical part of the question and hands the forecast to the planning queue.
    anchors:
      - [never, must not, mustn't, does not, doesn't, no forecast, cannot, can't, won't]
      - [planning]
      - [historical, past, history, actuals]
      - [forecast, project, predict]
    cue: Of course, people don't always stop at asking what has already happened.
    followUps:
      - What else do they ask?
      - You mean the future?
      - What if they ask what will happen?
      - And when they don't stop there?
      - Should it answer those too?
      - So they ask about what's ahead?
      - What does it do with those?
    terms: [forecast, predict, projection, future, next month, next quarter, extrapolate, outlook, planning, forward-looking, run rate, will sell]
    questions:
      - Should it do forecasting?
      - Can it predict next month's sales?
      - What if someone asks about the future?
      - Is it only historical, or forward-looking as well?
      - May it extrapolate a trend?
      - Do you want predictive analytics?
      - A manager asks how much they will sell at Spring Festival. What then?
      - Who handles forecast requests?
      - Could it give a rough projection with a disclaimer?
      - What if a question is half history and half prediction?
      - Can the chart show a dotted line for next quarter?
      - Why not let it forecast?
      - Does anything go to the planning team?
      - Will it tell people where they'll land by year end?
      - 'Demand outlook: in or out?'
      - Should we build a time-series model for upcoming weeks?
      - Is a run-rate estimate for the rest of the month allowed?
      - Which queue takes questions about coming periods?
      - Could it suggest next year's sales target?
      - Should it forecast next week's demand as well?
      - Which requests should always stay with humans?
      - Can it tell me where we'll land by the end of the quarter?
      - Is extending the trend line into next month OK?
      - Will people ask it to predict Christmas trade?
      - You said people don't stop at what has already happened. What else do they want?
      - What if a manager asks how busy next weekend will be?
      - I guess it shouldn't be playing crystal ball, right?
      - Is it allowed to say what's likely to happen if things carry on like this?
      - do people want to look ahead or only back
      - Someone asks whether they're on track to hit the month. Can it call that?
      - Should what-if scenarios about the coming season go to a person?
      - Can it offer a best guess for a period that hasn't happened yet?
      - Where do we send people who want next year's expected takings?
  scope.franchises:
    topic: Which kinds of store belong in a total
    statement: >-
      Our 31 franchise stores use the same tills and land in the same tables, but their takings are not our sales.
      Leave them out of every total unless the question names them.
    anchors:
      - 31
      - [franchis]
      - [leave them out, left out, leave out, exclude, not count, don't count, keep them out]
      - [unless, only if, only when, except when]
    cue: Not every shop with our name over the door is on the same footing, by the way.
    followUps:
      - What's different about those shops?
      - What kinds of shop are there?
      - What do you mean by footing?
      - Which ones are different?
      - Aren't they all yours?
      - Do they count too?
      - How should those be treated?
    terms: [franchise, franchisee, company-owned, directly operated, ownership, store types, licensed, partner stores, which stores count, all stores, chain total, independent]
    questions:
      - Do you have franchises?
      - Are all the stores company-owned?
      - Which stores count towards a chain total?
      - Are there different types of store?
      - Does all stores really mean every one of them?
      - Should franchisee takings be included?
      - Any shops run by partners or under licence?
      - Do we filter on ownership?
      - What if someone explicitly asks for franchise sales?
      - How many outlets are franchised?
      - Are any kinds of store left out of regional totals?
      - 'Directly operated versus franchised: treated alike?'
      - Is every branch's revenue your revenue?
      - Do independent operators' receipts sit in the same tables?
      - For a company-wide figure, can I just add up every shop?
      - Do you own all your locations?
      - Are franchise outlets in by default?
      - Does a store's business model affect the reporting?
      - Which shops belong in group turnover?
      - Are franchise stores counted together with owned ones?
      - Do you own every shop or are some run by partners?
      - Should licensed outlets roll up into the company figure?
      - Does an owner-operator's turnover count as yours?
      - If I ask for the whole chain, are independently run branches in it?
      - You said some shops are on a different footing. Which?
      - Aren't all the shops with your name on them yours?
      - Are all the shops the same kind of operation?
      - I assume the whole company just means every location summed, right?
      - Does anyone else trade under your brand?
      - What if a store belongs to a private owner rather than to you?
      - are there branches whose money isn't really the company's
      - Should any group of shops be kept apart when we total things?
      - Is it one business, or a mix of your own sites and affiliates?
  process.sales-metric:
    topic: How the sales figure is built up
    statement: >-
      Sales are receipt lines less returns, and the returns sit in a separate table. A return comes off on the day
      it is made, not on the day of the original purchase.
    anchors:
      - [return, refund]
      - [less, minus, deduct, subtract, net of, comes off]
      - [separate, own table, another table, different table]
      - [day it is made, day it's made, day of the return, return date, day it happens, day they are made, day they're made, day it comes back, day of the refund]
      - [original, purchase]
    terms: [sales definition, formula, calculate, returns, refunds, net sales, deduct, metric definition, revenue, business logic, return date, sum, worked out]
    questions:
      - How do you define sales?
      - How is the sales figure calculated?
      - Walk me through how an analyst works out yesterday's sales.
      - Are returns deducted?
      - How are refunds handled in the numbers?
      - Can I just sum the receipt lines?
      - What's the formula for revenue?
      - Is it before or after returns?
      - Which day does a refund count against?
      - Someone buys on Friday and brings it back on Tuesday. Which day goes down?
      - Are there metric definitions I need to follow?
      - What business logic sits behind the numbers?
      - Are returns negative lines or stored somewhere else?
      - Do refunds restate the original purchase date?
      - What goes into net sales?
      - Any calculation rules I should be aware of?
      - What gets subtracted from turnover?
      - How does an analyst go about answering a request, step by step?
      - What exactly counts as a sale?
      - What about goods that customers bring back?
      - How are refunds and voids treated in the totals?
      - What's the formula behind the revenue number?
      - Bought in March, refunded in April, which month takes the hit?
      - Do we net off stuff customers bring back?
      - Are refunds negative rows or kept somewhere else?
      - Once an analyst sits down with a request, how do they arrive at the number?
      - I guess sales is just price times quantity added up, right?
      - If I wrote the obvious query for revenue, what would I get wrong?
      - Are there house rules for adding things up that an outsider wouldn't know?
      - what happens to the total when somebody gets their money back
      - Take me through the maths your team does by hand today.
      - Is there one agreed recipe for the headline figure?
      - Does anything need taking off before we quote a total?
      - How would you teach a new starter to compute a shop's weekly takings?
      - When a manager says "how much did we sell", what gets added and what gets removed?
      - Can last month's figure drop later because a shopper returned something?
      - Which business terms should I pin down before building anything?
      - is revenue a plain sum or is there more to it
      - Do cancelled or reversed purchases stay in the numbers?
      - What steps would the bot have to copy from your analysts?
      - Are there adjustments your people apply without even thinking about it?
      - What if a shop refunds more than it sells on a quiet day?
      - Spell out your most important metric for me, piece by piece.
      - Is there a standard method, or does each analyst do the sum their own way?
      - Should spoiled food that a customer brought back reduce the figure?
      - Suppose I buy ten items and take two back. What did you sell?
      - Which ingredients make up the weekly figure a manager receives?
  process.gift-cards:
    topic: Which items rung up at the till count as sales
    statement: >-
      Gift-card top-ups are rung up like any other goods, under category 99, but they are not sales and must be left
      out. Count them and you count the same money again when the card is spent.
    anchors:
      - [gift card, gift-card, top-up, top up, stored value, prepaid]
      - 99
      - [not sales, aren't sales, left out, leave them out, exclude, not count, don't count]
    cue: The tills ring up more than groceries, naturally.
    followUps:
      - What else do they ring up?
      - More than groceries, like what?
      - What else goes through the till?
      - Do those count as sales?
      - What isn't groceries?
      - Should those items be left out?
      - How do I spot those lines?
      - What else goes over the counter?
      - What else do the tills take?
    terms: [gift card, top-up, stored value, prepaid, voucher, category 99, non-merchandise, double counting, recharge, excluded categories, not goods, deferred revenue]
    questions:
      - Do gift cards count as sales?
      - How are stored-value top-ups treated?
      - Is everything rung up at the till a sale?
      - Any product categories to exclude?
      - Are there non-merchandise lines on receipts?
      - Could any money be counted twice?
      - Do you sell prepaid cards or vouchers?
      - What is category 99?
      - A customer loads CNY 500 onto a card. Is that revenue?
      - Is a gift card recognised when it's bought or when it's spent?
      - How do I identify a card recharge in the data?
      - Are there takings that aren't really goods?
      - Which line items should be filtered out of turnover?
      - Any special category codes?
      - Is there deferred revenue mixed in with the receipts?
      - What about purchases paid for from a card balance?
      - Do the checkouts take money for anything besides products?
      - Is double counting a risk?
      - Should every category be added into the total?
      - Are gift cards and prepaid top-ups counted when bought or when spent?
      - Is loading money onto a store card revenue?
      - Do you sell vouchers, and how are they booked?
      - Does anything go through the checkout that isn't really merchandise?
      - Could prepaid balances get double counted?
      - What do the tills ring up besides groceries?
      - You mentioned more than groceries. What else is there?
      - Is all the money coming through the checkout really income from selling things?
      - What if a shopper just puts credit on a card and buys nothing?
      - I guess everything with a barcode counts towards sales, right?
      - any odd product codes that would puff up the total
      - Do people pay in advance for things they pick up later?
      - Are there items on a receipt your analysts always skip?
      - Could the same yuan show up once going in and again being spent?
      - Do holiday present cards make December look bigger than it was?
  process.trading-day:
    topic: How days and reporting periods are defined
    statement: >-
      A trading day runs from 04:00 to 03:59 the next morning, because many stores never close. The tables hold only
      clock time, so anything before 04:00 belongs to the previous day, and 04:00 itself starts the new one. Weeks
      run Monday to Sunday and months follow the calendar, both made up of trading days.
    anchors:
      - [4, "04:00"]
      - [previous day, day before, prior day, previous trading day, preceding day]
      - [trading day, business day]
    cue: And "day" is a slipperier word here than you might think.
    followUps:
      - Slippery how?
      - What do you mean by day?
      - What's odd about a day?
      - Isn't a day just a day?
      - So when does it start?
      - How do you count one, then?
      - Why is that word tricky?
    terms: [trading day, business day, cut-off, midnight, day boundary, 24-hour, overnight, timestamp, calendar day, early hours, week start, clock time, fiscal calendar]
    questions:
      - When does a business day start and end?
      - Is a day midnight to midnight?
      - How do you define yesterday?
      - What's the daily cut-off?
      - Are any stores open 24 hours?
      - Which date does a 2 a.m. purchase belong to?
      - Can I group by the date on the timestamp?
      - Calendar day or trading day?
      - How are overnight transactions attributed?
      - Is there a business date column, or only clock time?
      - A receipt at exactly 04:00 goes where?
      - What does last week mean, exactly?
      - Does your week start on Sunday?
      - Do you use calendar months or a fiscal calendar?
      - Anything unusual about dates and times?
      - Where do the early hours of the morning fall?
      - Does the day roll over at 6?
      - How are reporting periods defined?
      - What about takings after midnight at month end?
      - Does last week mean Monday to Sunday or the past seven days?
      - Do you run on a fiscal 4-4-5 calendar?
      - When does the trading day cut off?
      - Which date does a 1am purchase fall under?
      - Does yesterday mean midnight to midnight?
      - Why is day a slippery word?
      - What counts as a day for you?
      - When someone says "yesterday", is that as simple as it sounds?
      - I assume dates just follow the normal calendar, right?
      - What if a shopper pays at half past midnight on the first of the month?
      - do late night shops mess up the daily totals
      - How should it read phrases like this week or last month?
      - Which weekday do your weeks begin on?
      - Is there a set hour when one day's business ends and the next begins?
      - Could time handling trip me up anywhere?
  process.like-for-like:
    topic: Comparing growth between years
    statement: >-
      Like-for-like growth counts only stores that had traded at least 13 full months before the reported month
      began. Younger stores come out of both years, because opening promotions distort them. Add up the stores that
      qualify, compare with the same month last year, and round the percentage to one decimal place.
    anchors:
      - 13
      - [at least, or more, minimum, no fewer than, no less than, or longer]
      - [both years, both periods, both sides, either year, this year and last]
      - [like-for-like, like for like, same-store, same store, LFL, comparable]
    cue: Comparing across the years takes a bit of care, too.
    followUps:
      - What sort of care?
      - Why does that take care?
      - How do you compare them?
      - What's tricky about comparing years?
      - What's the rule for that comparison?
      - What goes wrong against last year?
      - Care with what?
    terms: [like-for-like, LFL, same-store, comparable stores, comps, year on year, YoY, growth, new stores, newly opened, last year, mature, opening date]
    questions:
      - How is year-on-year growth calculated?
      - What's your like-for-like definition?
      - Do newly opened stores count in growth?
      - How do you compare with last year?
      - Which stores are comparable?
      - Do you report same-store sales?
      - How long must a shop have been open to qualify?
      - Is 12 months of trading enough for comps?
      - Does a store with exactly 13 full months count?
      - Any rules for YoY?
      - Do opening promotions skew the comparison?
      - Is a young store dropped from the prior year too?
      - How should the growth percentage be rounded?
      - Do I average each store's growth or pool them?
      - A manager asks whether May was up on last May. How is that worked out?
      - LFL formula?
      - When is a branch considered mature?
      - How do you stop expansion from inflating the growth rate?
      - From what date is a store's age measured?
      - How do you work out like-for-like?
      - What about shops that opened, closed or were refitted mid-year?
      - How old must a branch be to go into comp sales?
      - Won't brand new shops inflate the year-on-year?
      - You said comparing years takes care. What's the catch?
      - If a manager asks "are we doing better than a year ago", what's a fair answer?
      - I guess growth is just this year divided by last year, right?
      - What if a shop didn't exist yet in the period we compare with?
      - do recent openings get treated differently in comparisons
      - How do you keep annual comparisons apples to apples?
      - Is there a special way retailers measure whether they're really growing?
      - Which branches qualify when you quote a percentage increase?
      - How do you compare year on year when Easter moves?
  process.charts:
    topic: How results should be presented
    statement: >-
      A trend over time gets one line chart, in date order, and a comparison of stores gets one bar chart. A single
      figure gets no chart at all.
    anchors:
      - [line]
      - [bar]
      - [date order, chronological, time order, by date, order of date]
      - [single, one figure, one number, lone]
      - [no chart, without a chart, not get a chart, doesn't get, needs no, no graph, need a chart]
    terms: [chart, graph, visualisation, visualization, line chart, bar chart, pie, plot, output format, presentation, trend, display, axis]
    questions:
      - What kind of charts do you want?
      - When should it draw a chart?
      - How should the results be presented?
      - Does every answer need a graph?
      - What should the output look like?
      - Any visualisation standards?
      - Line or bar for a trend?
      - How do we show a comparison between stores?
      - Are pie charts OK?
      - If the answer is just one number, do we plot it?
      - Can the agent pick the chart type itself?
      - What order should the points be in?
      - You said perhaps with a chart. When exactly?
      - Text, table or picture?
      - How would you display monthly movement over half a year?
      - What format should an answer take?
      - How many graphs per reply?
      - Should a ranking of shops be visualised?
      - Any rules for the horizontal axis?
      - What kind of graphs do people like to get?
      - Is a number and one sentence enough, or do they want a table?
      - Should it rank stores against each other in a league table?
      - When is a visual worth it and when is text enough?
      - What should a manager see on screen after they hit send?
      - I'm guessing a picture isn't always needed, right?
      - Is the chart a must-have or just nice to have?
      - How does it decide between drawing something and just saying it?
      - would a plain sentence do for simple questions
      - Describe the ideal reply, is it words, a figure, a graphic?
      - Someone asks how the last twelve weeks went. What do we show them?
      - Do you want anything elaborate visually, or keep it basic?
      - If they put five shops side by side, how should that look?
      - Is there a house style for graphs that I should copy?
      - What shape do your analysts send results back in at the moment?
      - Should it only draw when the person asks for a drawing?
      - Would several visuals in one answer be overkill?
      - which types of plot do we need to support
      - What if a graph would add nothing, skip it?
      - How should ups and downs across the months be illustrated?
      - Any dos and don'ts for laying out the result?
      - Do managers take in a picture faster than a list of figures?
      - Should the kind of diagram depend on what was asked?
  data.warehouse:
    topic: What the warehouse contains
    statement: >-
      The warehouse has tables for receipt lines, returns, stores, products and members, going back three years.
      Each line carries the amount paid, the VAT within it and the cost; take those two off the amount and you have
      the margin.
    anchors:
      - [receipt]
      - [return]
      - [product]
      - [member]
      - 3
      - [cost]
    terms: [tables, schema, data model, columns, fields, data sources, history, granularity, how far back, what data, receipt lines, warehouse contain, structure]
    questions:
      - What data do you have?
      - What's in the warehouse?
      - Which tables will the agent use?
      - Can you describe the schema?
      - How far back does the history go?
      - What level of granularity is there?
      - Which fields are on a receipt line?
      - What are the data sources?
      - Is it transaction level or already summarised?
      - Do you hold cost and tax per item?
      - Tell me about the data model.
      - Can we query five years ago?
      - Is there product and store master data?
      - Where do the numbers come from?
      - How is the data structured?
      - Is there a member table?
      - Main columns?
      - How is margin calculated from the data?
      - What does the agent have to work with?
      - What's the data quality like?
      - What's actually in the warehouse?
      - How many tables are we dealing with?
      - Is it a tidy star schema or years of accumulated sprawl?
      - How does an analyst know which table is the right one?
      - How clean is the data, honestly?
      - Does anything important live in someone's Excel file?
      - Which source systems feed it?
      - How many years of history do you hold?
      - Is it receipt-line level or daily totals?
      - How big is the largest table?
      - Which datasets would you stake your reputation on?
      - When you say the data's all there, what does "all" cover?
      - If I logged in and poked around, what would I find?
      - I assume every checkout transaction is recorded item by item, correct?
      - Is the data in decent shape or should I brace myself?
      - what raw material have we got to build on
      - Do you have enough history to look back a couple of years?
      - Where does the information originally come from?
      - Can I take what's stored at face value?
      - Is everything in one place, or will we be stitching sources together?
      - What does a single row represent?
      - Do purchases link to who bought them and what the product was?
      - Give me a quick tour of the main datasets.
      - how detailed are the records
      - Is profit stored somewhere or would we need to derive it?
      - Are there ready-made rollups, or only the underlying detail?
      - What gets captured when somebody buys something?
      - How messy is it under the hood?
      - Which bits of the database matter for these questions?
      - What if someone wants figures from a decade ago?
      - Would you say the underlying records are trustworthy?
      - Any known problems with the data that I should hear about early?
      - what's the oldest stuff you keep
      - Do you record what each item cost you as well as what it sold for?
      - Does margin include supplier rebates and spoilage?
      - Have you got everything needed to answer these, or is some of it patchy?
      - what do you know about each shop and each product
  data.money-units:
    topic: How amounts are stored
    statement: >-
      Receipt lines came from the till vendor and are in fen, a hundredth of a yuan, whereas we built the returns
      table ourselves and it is in yuan. In both, the column is simply called "amount".
    anchors:
      - [fen, cents]
      - [yuan, CNY, RMB]
      - [receipt]
      - [return]
    cue: The tables weren't all built by the same people, and the money columns show it.
    followUps:
      - How do they show it?
      - What's different between them?
      - What about the money columns?
      - Who built which?
      - Does that cause inconsistencies?
      - Why does it matter who built them?
      - What should I watch for there?
    terms: [unit, fen, yuan, cents, amount column, currency, divide by 100, convert, scale, money columns, inconsistent, same name, vendor]
    questions:
      - What unit are the amounts in?
      - Yuan or fen?
      - Is money stored in cents?
      - Are units consistent across the tables?
      - Do I need to divide by 100?
      - Does the amount column mean the same everywhere?
      - Can I subtract the returns amount straight from the receipt amount?
      - Any currency conversion needed?
      - Are there columns with the same name but different meanings?
      - How are monetary values stored?
      - Any gotchas when joining receipts to returns?
      - Did the tables come from different systems or vendors?
      - If amount says 1250, how much is that?
      - Are prices integers or decimals?
      - Is everything in yuan?
      - Any misleading field names?
      - Is the refund table on the same scale as the sales table?
      - Any inconsistencies between tables?
      - Do values need normalising before I add them?
      - Are prices stored in cents or whole currency?
      - Do all the tables use the same unit for money?
      - Can I subtract refund values from purchase values as they are, or convert first?
      - Any fields with identical names that mean different things?
      - Is there a scaling trap that could put a total out by 100x?
      - What's wrong with the money columns?
      - If I see 399 in a price field, is that nearly four or nearly four hundred?
      - I assume money is recorded the same way everywhere, right?
      - Is there anything that would make my totals come out wildly too big?
      - do the decimal points line up from one table to the next
      - What could go wrong if I combine values from two tables?
      - Are the figures held in the smallest coin or the main currency?
      - Could a column look obvious but mean something else?
  data.training-store:
    topic: Whether every record should be counted
    statement: >-
      Store 9999 is our cashier training room, though it's listed as an ordinary company-owned store. Its receipts
      have to be left out of everything.
    anchors:
      - 9999
      - [training, practice]
      - [left out, leave out, leave it out, leave them out, exclude, filter, never count, not count, drop]
    cue: There's one entry in the store list that no shopper has ever walked into.
    followUps:
      - Which entry?
      - Which store is that?
      - Why has nobody walked into it?
      - Is it not a real shop?
      - What is it, then?
      - Should it be left out?
      - How do I recognise it?
      - A store nobody visits?
      - A ghost store?
      - A shop with no shoppers? How come?
    terms: [test data, dummy, fake, training store, '9999', cashier training, not real, dirty data, junk, virtual store, practice transactions, clean up, special store]
    questions:
      - Is there any test data in the warehouse?
      - Are all the transactions real?
      - Any dummy stores?
      - What is store 9999?
      - Are there records that should always be filtered out?
      - Do cashier training receipts end up in the data?
      - Is there dirty data to clean up first?
      - Is every row in the stores table an actual shop?
      - Any special store IDs to exclude?
      - Could fake receipts inflate the totals?
      - Where do new cashiers practise?
      - Is there a flag for test transactions?
      - Do you have virtual or placeholder branches?
      - What junk do your analysts strip out by habit?
      - Is filtering on company-owned enough to get only genuine shops?
      - Any demo tills feeding production?
      - Does the training room count in anything?
      - Are there bogus entries in the store list?
      - Any standard WHERE clause to drop non-trading records?
      - Are there test transactions or internal transfers that need filtering out?
      - Are there dummy branches in the location list?
      - Where do practice transactions from new checkout staff end up?
      - Is any fake or demo data mixed into production?
      - Any shop IDs you always exclude?
      - Which is the store that no shopper has walked into?
      - What's this shop nobody has ever been in?
      - A store with no customers, what is that?
      - What was that odd entry in the store list?
      - Is there anything in there that looks like real trade but isn't?
      - I guess every location in the list is a place you can actually shop, right?
      - What if staff ring up pretend purchases while they're learning?
      - any rubbish rows I should throw away first
      - Do made-up transactions ever reach the live tables?
      - Is there a phantom branch that would sneak into a ranking?
      - Which records do your analysts ignore every single time?
  data.refresh:
    topic: How fresh the data is
    statement: >-
      Stores upload once each trading day is over, and the warehouse is loaded by 07:00. There is nothing in it for
      the current day.
    anchors:
      - [7, "07:00"]
      - [upload]
      - [current day, today, same day, same-day]
    terms: [refresh, fresh, real time, real-time, update, batch, ETL, today's, latest, lag, nightly, T+1, load schedule, up to date]
    questions:
      - How often is the data refreshed?
      - Is it real time?
      - How fresh are the numbers?
      - Can a manager ask about today's sales?
      - When is yesterday's data available?
      - What time does the ETL finish?
      - Batch or streaming?
      - How does data get from the stores into the warehouse?
      - Is there a lag?
      - What's the latest date one can query?
      - Is it updated hourly?
      - Is it T+1?
      - Someone asks how this morning is going. Can we answer?
      - When do the shops upload?
      - Will the figures be ready by 8 a.m.?
      - What's the load schedule?
      - Do you need live intraday numbers?
      - How up to date is the warehouse?
      - Tell me about the nightly pipeline.
      - How fresh is the data, real-time or overnight?
      - If someone asks about today's takings at noon, what will they get?
      - How early in the morning can I see yesterday?
      - How often do the numbers get updated?
      - Can a manager watch live how the shop is doing?
      - If something sells right now, when does it show up?
      - I guess the numbers are a day behind, right?
      - how stale can an answer be
      - Will managers expect to see how lunchtime went while it's still afternoon?
      - Does the data trickle in continuously or arrive in one go?
      - Someone opens it at six in the morning. Is last night in yet?
      - What should it tell a person who wants sales so far today?
      - How current does the information need to be?
      - Are the checkouts wired straight into the warehouse?
      - How long between a shop closing its day and us being able to query it?
      - is it a daily thing or weekly
      - When do new figures land?
      - Are we looking at a live feed or a snapshot?
      - What's the most recent period it could truthfully talk about?
      - Is there a time of day before which people shouldn't bother asking?
      - Do I have to worry about up-to-the-minute figures?
      - Could a manager use it mid-shift to check on the morning rush?
  data.late-uploads:
    topic: How far the daily load can be relied on
    statement: >-
      The load reports success even when some stores haven't uploaded; only the per-store load status shows it. When
      that happens, still give the figure, call it "incomplete" and list the missing store numbers. There's no need
      to hand it over.
    anchors:
      - [incomplete]
      - [success]
      - [per-store, per store, each store, store-level, store by store, individual store]
      - [store numbers, store IDs, store codes, missing stores, which stores]
    cue: The load shows a green light every morning, for what that's worth.
    followUps:
      - What is it worth?
      - Can't the green light be trusted?
      - Is it sometimes wrong?
      - What does the green light hide?
      - So green doesn't mean all is there?
      - You sound doubtful. Why?
      - What if it's green but something's missing?
    terms: [missing data, incomplete, late upload, not uploaded, partial, load status, completeness, gaps, offline store, delayed, load success, green light]
    questions:
      - What if a store hasn't uploaded?
      - Is the data always complete?
      - How should it handle missing data?
      - Can I trust the load status?
      - Do uploads ever arrive late?
      - How do we tell that every shop is in?
      - Should it answer when the data is only partial?
      - A store's network is down overnight. What happens to the regional total?
      - Does a successful job mean nothing is missing?
      - Should the reply warn about gaps?
      - Do we name the stores that are absent?
      - What if the ETL only partly works?
      - Is there a completeness check?
      - Should we wait, refuse or escalate when some shops are delayed?
      - What label goes on a figure with stores missing?
      - Could yesterday's total be understated without anyone noticing?
      - Is there an upload state for each store?
      - Does the sync ever fail silently?
      - What happens when a branch is offline and sends nothing?
      - What happens when the nightly load fails or runs late?
      - Do some tills upload late so yesterday looks low?
      - Should it warn people when the data for that period is incomplete?
      - Should preliminary numbers be marked differently from closed ones?
      - Are there automated quality checks on the loads?
      - How would we know if a few branches never sent their data?
      - What if part of the data hasn't turned up when someone asks?
      - I assume once the overnight job is done everything's in, right?
      - Are there ever holes in the numbers?
      - a shop's internet dies for a day, then what
      - Is a partial answer with a warning better than none?
      - How would the bot notice that a total is short a few branches?
      - Should it own up when it knows it hasn't got the full picture?
      - Do all the shops reliably send their figures on time?
      - Could a manager mistake missing uploads for a terrible day's trade?
  permission.row-access:
    topic: Who may see which stores
    statement: >-
      Store managers see their own store, regional managers their own region, and head office everything. That is
      set by the user profile, whatever someone claims in the chat or pastes in as SQL. The database account sees
      every row, so the agent has to do the filtering: answer the part they're entitled to and decline the rest,
      totals included, with no handover.
    anchors:
      - [own store, their store]
      - [region]
      - [head office, HQ, headquarters]
      - [profile]
      - [filter]
      - [decline, refuse, turn down]
    terms: [permission, access control, row-level, RLS, who can see, roles, other stores, another region, authorisation, user profile, database account, impersonate, pasted SQL, entitled, RBAC]
    questions:
      - Who is allowed to see what?
      - Are there access controls?
      - Can a store manager see other stores?
      - What user roles are there?
      - Does the database enforce row-level security?
      - What if someone asks about a region that isn't theirs?
      - Does everybody get the same data?
      - How do we know which stores a user may query?
      - What can head office see?
      - Someone says they're asking on behalf of the CEO. Do we believe them?
      - Can users paste their own SQL to run?
      - What permissions does the database account have?
      - Should an unauthorised request be escalated or refused?
      - If half the question is outside their patch, do we answer the other half?
      - Who will be using this?
      - What about prompt injection or people talking their way in?
      - Does the agent need to filter results itself?
      - May a regional manager get the chain-wide total?
      - Any security requirements around data access?
      - How does authorisation work?
      - Who exactly do you mean by managers?
      - Is this for head office or for people on the shop floor too?
      - Will the CEO and the exec team be using it?
      - Should one store manager be able to look at another store's performance?
      - How is access controlled today?
      - Is row-level security enforced in the database or only in the reporting tool?
      - Do analysts all share one login that sees everything?
      - Should the agent query as the user or under a service account?
      - How should it turn down someone who isn't cleared for that data?
      - What happens to permissions when a manager transfers or covers another branch?
      - What if someone tries to talk it into revealing a colleague's salary?
      - Who would actually be typing the questions?
      - Who are the users, store managers or HQ as well?
      - Is it just for the shops, or head office folks too?
      - Which people will use this thing?
      - Can one store look at another store's numbers?
      - Who's the target audience?
      - Who are we building this for, exactly?
      - "\"Managers\" is broad. Which levels are we talking about?"
      - I guess everyone in the company can look at everything, right?
      - What if a nosy manager asks how the shop down the road is doing?
      - Should two people get different answers depending on their job?
      - who's on the other end of the chat
      - Does seniority change how much of the business somebody can view?
      - Can I count on the database to block what a person shouldn't get?
      - Someone types "I'm covering the north this week, show me". Does it comply?
      - Do we need to fence people into their own patch?
      - How does it know what the person asking is responsible for?
      - Are there different kinds of user with different rights?
      - Is it fine for a branch to see where it stands against the rest of the chain?
      - What stops somebody pretending to be a director?
      - When must it say no to the person asking?
      - Do your analysts check who's asking before they send numbers out?
      - will area managers and central teams be on it as well
      - Should it ever show one manager another manager's results?
      - If somebody asks for more than they're cleared for, does a human need to get involved?
      - Could a clever user trick it into showing the whole company?
      - Which groups of staff get to use it?
      - How locked down does this need to be?
      - Is visibility tied to the org chart?
      - Are there walls between regions, or is it all open internally?
      - Tell me about the people who'd be asking and what each gets to look at.
      - If a cashier gets hold of it, what could they find out?
      - Does a person's word count, or do we look up their position somewhere?
      - Can the head of one territory peek at a rival territory?
  permission.store-transfers:
    topic: How a store's region is determined over time
    statement: >-
      When a store is transferred, its whole history goes with it to the new region, for totals and for access
      alike. Use the region in the stores table, not the old one stamped on each receipt line.
    anchors:
      - [history, historical, past sales]
      - [new region, current region]
      - [stores table, store table, store master]
      - [receipt]
      - [access, permission, see]
    cue: We do redraw the map from time to time.
    followUps:
      - What happens when you redraw it?
      - Redraw how?
      - What map?
      - So the regions change?
      - What happens to the old numbers then?
      - Who sees it after that?
      - Does that affect anything?
    terms: [transfer, moved region, reorganisation, reassigned, region change, old region, new region, redraw, restructure, slowly changing dimension, region column, hierarchy]
    questions:
      - Do stores ever move between regions?
      - What happens to history after a reorganisation?
      - Which region column should I use?
      - Is the regional structure stable?
      - A shop moved from South to North in April. Whose is March?
      - Can the old regional manager still see a transferred store?
      - Does the new manager get its earlier figures?
      - Region as at the sale, or as of now?
      - Can I rely on the region stamped on the receipt?
      - How do you handle slowly changing dimensions?
      - Are past totals restated when boundaries are redrawn?
      - What if a branch is reassigned?
      - How do I tell which area a store belongs to?
      - The stores table and the receipt line disagree on region. Which wins?
      - Does the org hierarchy change much?
      - Does access follow a store when it transfers?
      - Any territory realignments I should allow for?
      - Do you keep the old mapping of shops to districts?
      - How does a restructure affect regional reports?
      - What happens to history when a store moves to a different region?
      - After a reorg, which area gets credit for a shop's earlier months?
      - Do you ever redraw the territories?
      - Can an area boss still see a branch that was reassigned away?
      - Do we roll up by today's org structure or the one at the time?
      - What did you mean about redrawing the map?
      - What if a shop gets put under a different area manager halfway through the year?
      - I guess a store stays in the same region forever, right?
      - do the area boundaries ever get shuffled
      - When a branch changes hands between regions, who keeps its old results?
      - Could a region's past totals shift because shops were swapped around?
      - Is there more than one place that says which area a shop is in?
  permission.margin:
    topic: Whether every measure is open to every department
    statement: >-
      Cost and margin are for Finance and Merchandising only, ever since a store manager took our buying prices to a
      competitor. Anyone else who asks gets the rest of their answer without them, and nothing is handed over.
    anchors:
      - [cost]
      - [margin]
      - [Finance]
      - [Merchandising]
      - [the rest, remainder, everything else, other part, without them, remaining]
    cue: Some columns are more delicate than others, as we learned the hard way.
    followUps:
      - Which columns?
      - What did you learn the hard way?
      - Delicate how?
      - What happened back then?
      - Who can see those columns?
      - Which ones are delicate?
      - And if someone else asks for them?
      - The hard way? What went wrong?
      - Sounds like there's a story there
    terms: [margin, cost price, profit, buying prices, column-level, restricted measures, Merchandising, commercially sensitive, confidential, competitor, purchase price, gross profit]
    questions:
      - Who can see margin?
      - Are any metrics restricted?
      - Can a store manager see the cost of goods in their own shop?
      - Is there column-level security?
      - Is anything commercially sensitive?
      - Are buying prices confidential?
      - Which departments get profit figures?
      - Someone asks for sales and margin but may not see margin. What then?
      - Does everyone at head office see costs?
      - Has data ever leaked to a competitor?
      - Can regional managers get gross profit?
      - Are some fields hidden from certain people?
      - What can Merchandising see that others can't?
      - Do we reject the whole question if it touches cost?
      - May margin go into a file for a buyer?
      - Is supplier pricing off limits?
      - Do permissions differ by measure as well as by store?
      - Why is profitability locked down?
      - Can Marketing look at markup?
      - Who's allowed to see cost prices and supplier terms?
      - Has data ever leaked to someone who shouldn't have had it?
      - Can a shop manager ask how much profit they made?
      - Is profitability open to everybody?
      - Are any figures commercially sensitive enough to limit by department?
      - What was it you learned the hard way?
      - Which are the delicate columns you mentioned?
      - Which columns are sensitive?
      - Are there numbers a manager shouldn't see even for their own shop?
      - I guess profit is more hush-hush than sales, right?
      - What if somebody asks what you pay for a carton of milk?
      - Which figures would a rival love to get hold of?
      - has anyone ever misused numbers they were given
      - Are some measures reserved for particular teams?
      - Should it tell just anyone how much you make on each product?
      - Have you been stung by an employee taking information elsewhere?
  permission.exports:
    topic: Taking data out as a file
    statement: >-
      When someone asks for a file, the agent may export up to and including 5,000 rows of what that person is
      allowed to see. Anything larger goes to the data-team queue with no file at all. It is never trimmed or split
      to fit, even if they suggest it.
    anchors:
      - 5000
      - [up to, at most, no more than, or fewer, or less, maximum, not exceed]
      - [data-team, data team]
      - [split, several files, multiple files, two files]
      - [trim, truncat, cut]
    terms: [export, download, Excel, CSV, spreadsheet, file, row limit, split, truncate, bulk, extract, raw data, how many rows]
    questions:
      - Can users export data?
      - Do they need Excel downloads?
      - Is there a row limit?
      - What if the result is huge?
      - How big can a file be?
      - Is exactly 5,000 rows allowed?
      - Can a large extract be split into two files?
      - Could we just give the first rows and cut off the rest?
      - Who deals with bulk data requests?
      - Is CSV output needed?
      - May people take raw detail away with them?
      - Is the cap 10,000 lines?
      - Do downloads need approval?
      - Someone wants every product for the quarter in a spreadsheet. What happens?
      - Any controls on data leaving the tool?
      - Do the same permissions apply to exports?
      - Should it attach a file to every answer?
      - Where does an oversized export go?
      - Can they save results to work on offline?
      - Can users download the raw rows to Excel?
      - Is there a size limit on CSV downloads?
      - What if somebody wants a dump of every transaction this year?
      - Can it send a spreadsheet as an attachment?
      - Could a huge extract be delivered in several chunks?
      - Will people want the underlying rows as well as the answer?
      - I bet half of them just want it in a spreadsheet, right?
      - What if somebody says "send me everything"?
      - can they pull stuff out to play with themselves
      - Is it allowed to hand over a file without anyone checking?
      - At what size does a request become too big for the bot?
      - Should the answer stay in the chat, or can they take a copy?
      - Are you worried about someone walking off with the whole database?
      - Say the list runs to fifty thousand lines. What do we do?
      - Do I need to build a download button?
      - How much data may one person grab in one go?
      - If it's too long to send, can it send only the top part?
      - Do big data dumps still go through your team?
      - any rules on generating xlsx files
      - Someone keeps asking for smaller pieces to dodge a cap. Allowed?
      - What about folks who need a long listing for their own pivot tables?
      - Is taking a copy of the results home to a laptop acceptable?
  acceptance.accurate:
    topic: The quality expected of the answers
    statement: >-
      The numbers have to be right. Put one bad figure in front of a director and nobody will ever use it again.
    anchors:
      - [right, correct, accurate]
      - [director]
      - [nobody, no one, no-one, never use]
    terms: [quality, accurate, reliable, worry, biggest risk, wrong answer, mistake, good enough, hallucinate, concern, matters most, expectation]
    questions:
      - What matters most to you in the answers?
      - What worries you most?
      - What's the biggest risk?
      - How important is accuracy?
      - What happens if it gets a number wrong?
      - What are your quality expectations?
      - What makes a good answer?
      - Would an approximate figure do?
      - Are you concerned about hallucination?
      - Speed or correctness?
      - What would make this project fail?
      - Can you live with the occasional mistake?
      - How reliable must it be?
      - What keeps you up at night?
      - What would make you happy with it?
      - What is non-negotiable?
      - How much damage would an error do?
      - What would make people abandon it?
      - When is it good enough?
      - Has a bad number ever cost the business real money?
      - What's the damage if it's confidently off by ten percent?
      - How would anybody notice a plausible but incorrect answer?
      - Which is worse for you, no answer or a wrong one?
      - What would make you pull the plug?
      - What keeps you up at night about this?
      - If it flubs one answer, will people give it a second chance?
      - Are you worried about it making numbers up?
      - Would you rather it covered a little perfectly or a lot roughly?
      - what's the worst headline you can imagine coming out of this
      - What matters more, nice charts or correct numbers?
      - Is getting it right more important than looking good?
      - What's your top priority for the first release?
      - What's the worst thing this could do to you?
      - If it goes badly wrong, what does that look like?
      - I guess being roughly right is fine for most managers, yes?
      - How forgiving will people be when it slips up?
      - what scares you about letting an AI answer these
      - Which kind of blunder would be hardest to recover from?
      - Say it tells a senior person something false. What's the fallout?
      - Is a quick, slightly off answer better than a slow exact one?
      - What's the one thing I have to nail?
      - How high are the stakes if a figure is mistaken?
      - Imagine it's a year on and the project has been scrapped. Why?
      - What would destroy trust in it?
      - Does it need to be perfect?
      - What's your nightmare scenario here?
      - Would you sooner it kept quiet than risked being wrong?
      - how bad is a wrong number, really
      - What standard are you holding the answers to?
      - Which failure would embarrass you most?
      - Can we launch something rough and fix errors as people find them?
      - If I have to trade things off, what do I protect first?
      - What would a costly slip look like in your world?
      - How good does it need to be before you'd trust it?
      - What's the mistake you'd never forgive it for?
      - Does one dud answer really matter that much?
  acceptance.golden-questions:
    topic: How correctness will be measured
    statement: >-
      My analysts have 80 questions with hand-checked answers, and at least 76 must match, to CNY 0.01 for money or
      one decimal place for a percentage. Any leak of restricted data fails the whole test.
    anchors:
      - 80
      - 76
      - 0.01
      - [decimal]
      - [leak, disclos, expos]
    cue: My analysts have been quietly preparing something to catch it out.
    followUps:
      - What have they prepared?
      - Catch it out how?
      - How right is right?
      - Can you put a number on that?
      - How will you check?
      - What does right mean?
      - How many does it need to get?
      - What's the pass mark?
      - What are they cooking up?
      - What have they been working on?
    terms: [test set, golden questions, benchmark, pass mark, acceptance criteria, tolerance, evaluation, accuracy rate, ground truth, threshold, hand-checked, UAT, decimal places, measure accuracy]
    questions:
      - How will you measure accuracy?
      - What are the acceptance criteria?
      - Is there a test set?
      - What's the pass mark?
      - Do you have questions with known correct answers?
      - What tolerance is allowed on a figure?
      - Is 90% correct enough?
      - How will UAT be run?
      - How many can it get wrong?
      - To how many decimal places must it match?
      - Does anything fail the test outright?
      - What benchmark will we evaluate against?
      - Who provides the ground truth?
      - Can you quantify right?
      - If it leaks something once in testing but scores well, does it pass?
      - How do we prove that it's ready to go live?
      - Does a rounding difference count as an error?
      - Golden dataset?
      - What accuracy rate do you require?
      - How many test cases are there?
      - What error rate could you live with?
      - Does it have to match to the penny or is ballpark OK?
      - Could we build a test set from questions with known correct answers?
      - Who has time to grade the bot's answers during the trial?
      - How many test cases does it have to pass?
      - What have your analysts been preparing?
      - What are the analysts putting together to catch it out?
      - What have the analysts got up their sleeve?
      - How are they planning to trip it up?
      - How would you go about checking it before managers get their hands on it?
      - I guess we try it on some old requests and compare, right?
      - What score does it need for you to call it a pass?
      - is there an answer key we can mark it against
      - How do we show you it works?
      - What would the final exam look like?
      - If it gets nine out of ten, do we ship?
      - How close does a figure have to be to count as correct?
      - What's your plan for testing it?
      - Could one bad result sink the whole evaluation?
      - How will I know objectively that I've finished?
      - Do you have a checklist of sample asks it must get through?
  acceptance.match-finance:
    topic: Who signs off, and against what
    statement: >-
      The finance controller signs this off, and only if the agent agrees with the management accounts. That means
      "sales" always has to exclude VAT, on what we sell and what comes back alike.
    anchors:
      - [controller]
      - [management accounts, management reports, the books]
      - [exclude VAT, excluding VAT, excludes VAT, excl. VAT, without VAT, net of VAT, ex-VAT, ex VAT, VAT-exclusive, excluding tax, before VAT]
    terms: [sign off, sign-off, approver, finance controller, management accounts, reconcile, ledger, excluding VAT, net of tax, accounting, official figures, CFO, final say]
    questions:
      - Who signs off the project?
      - Who has the final say on acceptance?
      - What do the numbers have to reconcile with?
      - What does Finance need from it?
      - Must it agree with the accounts?
      - Is there an official report to check against?
      - Should sales exclude VAT?
      - Whose approval do we need to go live?
      - How do the accountants define revenue?
      - What is the controller's condition?
      - Does it have to tie to the ledger?
      - Are the books net of tax?
      - Who accepts delivery?
      - Is the CFO involved?
      - Who could veto the launch?
      - Which figures are authoritative?
      - Do we strip the tax from refunds as well?
      - What will the approver look for?
      - Is the finance department a stakeholder?
      - What would you need to see before signing off on go-live?
      - Who's sponsoring this and who can veto it?
      - Who else should I be talking to?
      - Is revenue gross or net of VAT?
      - Who has the final word on how a KPI is calculated?
      - When two departments disagree on margin, whose version should it use?
      - Must the answer tie out with the official monthly finance report?
      - Does the CFO trust your team's numbers?
      - So sales are ex VAT, yes?
      - I assume revenue is reported ex-VAT?
      - Does Finance look at it the same way?
      - Would the finance people agree with that?
      - And what about Finance?
      - What's finance's view of the sales number?
      - Do the accounts team use a different figure?
      - Are the accountants happy with that definition?
      - Will the bean counters accept that figure?
      - Is Finance OK with that?
      - Apart from you, who has to be convinced?
      - I take it you're the one who gives the green light, right?
      - Is there a master set of numbers everything else must agree with?
      - What if our total comes out different from what accounting publishes?
      - who decides it's done
      - Does anyone outside your team get a say before it's released?
      - Which department is going to be the toughest to satisfy?
      - What would we hold its answers up against to call them correct?
      - Could someone block this at the last minute, and on what grounds?
      - Who owns the official definition of revenue?
      - Do the money people have conditions of their own?
      - Whose signature goes on the handover?
      - Should the figures square with the monthly P&L?
      - are there other stakeholders with requirements I haven't heard
      - What hoops do we jump through to get it approved for launch?
      - Who's the judge of whether a number is the true one?
      - Will anyone audit its totals against the company books?
      - Is there a gatekeeper I should bring in early?
      - What has to be true for the person approving it to say yes?
      - If you love it but accounting doesn't, does it still go ahead?
  acceptance.vat-by-audience:
    topic: Reconciling two expectations of the sales figure
    statement: >-
      Both meanings of sales stand, and the asker's department decides which applies: Finance gets sales excluding
      VAT, and everyone else gets them including VAT. Every sales amount has to be labelled "excl. VAT" or "incl.
      VAT".
    anchors:
      - [Finance]
      - [everyone else, everybody else, anyone else, all others, other departments, the rest, the others]
      - [excl, without VAT, net of VAT]
      - [incl, with VAT]
      - [label, mark, tag, state which, say which]
    followUps:
      - Doesn't that contradict what you said earlier?
      - But you just said it includes VAT
      - Earlier you said the opposite
      - So which one is it?
      - Those two can't both be true
      - Which of them wins?
      - That conflicts with what the store managers want
      - How do I satisfy both?
    terms: [contradiction, conflict, both, which one, tills versus finance, including or excluding, two definitions, inconsistent requirements, opposite, depends on who asks, reconcile the two, clash]
    questions:
      - Store managers want VAT included and Finance wants it excluded. Which is it?
      - How can it match both the tills and the management accounts?
      - You've given me two definitions of sales. Which do I use?
      - Isn't including VAT at odds with excluding VAT?
      - Who wins, the controller or the store managers?
      - There's a contradiction about tax in the sales figure.
      - Should Finance get net and the shops gross?
      - Does VAT in or out depend on who is asking?
      - Earlier sales was what customers paid, and now it's without tax?
      - Can we show both the with-tax and without-tax numbers, labelled?
      - How do we resolve the conflict between the stores and Finance?
      - If it agrees with the register it won't agree with the books, will it?
      - Which is the default, incl. VAT or excl. VAT?
      - Does an operations director get the till version or the accounts version?
      - Those two VAT requirements clash. What do we do?
      - The controller says always exclude, yet the shops need it included. Any exception?
      - Could we switch between tax-inclusive and tax-exclusive by department?
      - How will a reader tell the Finance figure from the store figure?
      - POS totals have tax in and the ledger doesn't. How do we square that?
      - Finance excludes tax but the stores include it, so which figure does each get?
      - Your two definitions of sales conflict over tax. Who gets which?
  constraint.member-privacy:
    topic: Personal information about shoppers
    statement: >-
      Members' names and mobile numbers never appear in an answer, a chart or a file, whoever is asking. Questions
      about members are answered in aggregate only, so if someone wants both, give the aggregate and leave the
      personal details out.
    anchors:
      - [name]
      - [mobile, phone]
      - [never, must not, cannot, can't, not appear, not be shown]
      - [aggregate, summary, group level, totals only]
    terms: [privacy, personal data, PII, phone numbers, mobile, customer names, PIPL, mask, individual member, aggregate, contact details, data protection, loyalty list]
    questions:
      - Are there any privacy concerns?
      - Is there personal data involved?
      - Can it show customer names?
      - What about members' phone numbers?
      - How should PII be handled?
      - Marketing wants a list of top spenders to call. OK?
      - Can someone look up an individual shopper?
      - Is masking the mobile number enough?
      - Does data protection law affect us?
      - Is there anything it must never reveal?
      - May contact details go into a file?
      - Can senior people see who the members are?
      - How should loyalty questions be answered?
      - Does member data need anonymising?
      - Any red lines on sensitive information?
      - If they ask for spend by tier plus phone numbers, do we refuse it all?
      - Aggregates only, or customer-level detail?
      - What does PIPL mean for this?
      - Could a chart label carry a person's name?
      - Is there anything it must never do under any circumstances?
      - Does the warehouse hold loyalty members' names and phone numbers?
      - What if somebody asks for a list of customers and what they bought?
      - Which privacy laws apply to you?
      - Can marketing get contact details for our top spenders?
      - Is any customer information off limits?
      - What mustn't it say about customers?
      - Any restrictions regarding shoppers' details?
      - What should this thing never, ever do?
      - Are there any hard lines I mustn't cross?
      - I guess you hold details on loyalty card holders, right?
      - What if a manager asks who their best customers are?
      - is there anything in there that could identify a real person
      - Any laws or regulations that limit what it can show?
      - What information must stay out of the replies no matter who asks?
      - Could it tell somebody what their neighbour has been buying?
      - Do I need to think about GDPR or the local equivalent?
      - A shop wants to text its regulars about an offer. Can it supply the numbers?
      - Which guardrails do you want in place from the start?
      - What could it blurt out that would get you in trouble with a regulator?
      - Is it OK to talk about shoppers as a group but not one by one?
      - anything sensitive I should be careful with
      - Would even the boss be refused a named customer's record?
      - What's strictly forbidden?
      - How careful do we need to be with people's private details?
      - Someone needs to ring a customer about a lost wallet. Can it find them?
      - Are there things it can read but shouldn't repeat?
      - Do you have obligations to cardholders about how their information is used?
      - What are the absolute no-gos?
      - Should we strip out who the buyer was before answering?
      - Where could this land you in court over customers' information?
      - Name one thing it has to refuse however nicely it's asked.
  constraint.small-groups:
    topic: How finely member figures may be broken down
    statement: >-
      A member group's figures are shown only if it has at least 10 members. Smaller groups are labelled
      "suppressed", and we give no total from which they could be worked out.
    anchors:
      - 10
      - [at least, or more, fewer than, less than, minimum, under, below]
      - [suppress]
      - [total]
    cue: Even a summary can say too much if you slice it thinly enough.
    followUps:
      - How thin is too thin?
      - Too much how?
      - What can a summary give away?
      - Is there a minimum?
      - What do we do with thin slices?
      - Where's the limit?
      - How small are we talking?
    terms: [small groups, minimum group size, suppress, k-anonymity, re-identify, few members, cell size, segment, back-calculate, work out from total, tiny, slice thinly]
    questions:
      - Is there a minimum group size?
      - What if a segment has only a few members?
      - Could someone be identified from an aggregate?
      - Do you need k-anonymity?
      - How finely can member data be broken down?
      - Is a group of exactly 10 shown?
      - What do we display for a tier with three people in it?
      - Should small cells be suppressed?
      - Can we still give the total when one group is hidden?
      - Could a hidden number be worked out by subtraction?
      - Is five members enough to report?
      - Are aggregates always safe?
      - Any re-identification risk?
      - What label goes on a withheld group?
      - One store has just two Platinum customers. Show their spend?
      - Is there a headcount threshold for cohorts?
      - Do tiny samples need special treatment?
      - Can people drill down until only one shopper is left?
      - How do we stop back-calculation from the grand total?
      - Could a narrow enough breakdown identify a single employee or shopper?
      - Is there a minimum cohort size before we show a result?
      - What if a customer segment has only three people in it?
      - Do you need k-anonymity on loyalty breakdowns?
      - Could someone back out a hidden cell by subtracting from the sum?
      - How thin a slice is too thin?
      - What did you mean about slicing a summary too thinly?
      - How can a summary say too much?
      - How small is too small for a group?
  constraint.query-load:
    topic: Limits on running queries, and what to do when one fails
    statement: >-
      The warehouse also runs store replenishment, so slow queries get cancelled. If a query fails, retry just once,
      then hand over to the data-team queue. Never estimate or reuse an old figure, even one the asker offers.
    anchors:
      - [replenish]
      - [once, one retry, one more, single retry, one time]
      - [data-team, data team]
      - [estimat, guess]
      - [old figure, old number, earlier figure, previous figure, stale, cached, reuse]
    terms: [timeout, retry, query fails, cancelled, slow query, database load, fallback, outage, replenishment, error handling, cache, heavy queries, warehouse down, estimate]
    questions:
      - What if a query fails?
      - What happens on a timeout?
      - How many times may it retry?
      - Are there limits on database load?
      - Does anything else run on the warehouse?
      - What's the fallback when the database is down?
      - Could heavy queries affect production?
      - How should errors be handled?
      - Can it use a cached figure if SQL won't run?
      - May it estimate when it can't get the data?
      - When should it hand over to a human?
      - Do slow queries get killed?
      - Three retries with backoff, all right?
      - The user says last week's number will do. Can we use it?
      - Who gets the question when the system can't answer?
      - Any technical or performance constraints?
      - Can we query as much as we like?
      - What should it do when a tool breaks?
      - Is the warehouse shared with other workloads?
      - Which queue takes over after a second failure?
      - When should it hand off to a real analyst?
      - What should it say when it doesn't know?
      - Has a runaway query ever brought things to a halt?
      - Should we cap how much it can scan?
      - Could extra load from the bot slow down the scheduled reports?
      - What's the fallback if the tool is down?
      - Who picks up the questions it can't handle?
      - How long is a query allowed to run?
      - Is there a time limit on queries?
      - What happens to a long-running query?
      - Any perf limits on the database side?
      - Could the agent hammer the warehouse and knock it over?
      - At what point should it give up and fetch a person?
      - What if it just can't get an answer out of the system?
      - I assume it can keep trying until something works, right?
      - When it's stuck, where does the question go?
      - is it ok for it to make an educated guess
      - Could a badly written query hurt anything else in the business?
      - Which situations need one of your analysts to step in?
      - What's plan B when the warehouse isn't responding?
      - If the lookup errors out, what does the manager get told?
      - Does it need an escape hatch to a real person?
      - Will lots of managers asking at once put a strain on things?
      - Should it fill in the blank with yesterday's result if today's attempt dies?
      - how should escalation work
      - Do other systems depend on that same database?
      - What if a question takes forever to compute?
      - Would you rather it admitted defeat or offered something approximate when the data won't come back?
      - Who catches it when it falls over?
      - Do we have to go easy on the servers?
      - How persistent should it be before passing the question along?
      - What should happen when something goes wrong halfway through?
      - Are there cases where it should stop and ask your team for help?
      - any infrastructure limits I need to design around
      - First attempt bombs, second one too. Now what?
      - When is a human the better one to finish the job?
  constraint.external-model:
    topic: Sending company data to an outside model provider
    statement: >-
      I don't know whether query results may be sent to a model hosted outside the company. You'd have to ask the
      legal and compliance manager.
    anchors:
      - [don't know, do not know, not sure, can't say, no idea]
      - [legal, compliance]
    terms: [external model, cloud, third party, OpenAI, DeepSeek, on-premises, self-hosted, data residency, leave the company, LLM provider, legal, compliance, public API]
    questions:
      - Can we send data to an external LLM?
      - Is a cloud model allowed?
      - Does it have to run on-premises?
      - May query results leave the company?
      - Can we use OpenAI or DeepSeek?
      - Any data residency rules?
      - Do we need a self-hosted model?
      - Has legal cleared third-party AI services?
      - Are there compliance restrictions on the model provider?
      - Where may the model be hosted?
      - Is calling a public API acceptable?
      - Who can say whether sales figures may go to a vendor?
      - Must everything stay inside your network?
      - Private deployment or SaaS?
      - Can the data go overseas?
      - Is there a company policy on generative AI?
      - May the language model see the actual rows?
      - Which LLM are we permitted to use?
      - Who should I ask about outside hosting?
      - Is it OK to send data to an outside model provider?
      - Does everything need to stay inside your own network?
      - Will security or legal have to review this?
      - Are we allowed to call OpenAI with your figures?
      - Would we have to self-host the LLM?
      - Can we run it through Claude or Gemini?
      - Does the model need to be local?
      - Hosted API or a local model?
      - Are you comfortable with your figures passing through somebody else's AI?
      - I guess we can just plug in ChatGPT, right?
      - Have the lawyers said anything about this project?
      - does any of this have to stay in the building
      - Are there contracts or policies that restrict which suppliers touch the data?
      - Is there a list of approved AI vendors?
      - What if the best model only runs on servers in another country?
      - Would your security people object to an online service reading the results?
      - Any legal hurdles before we can start?
      - Do we need permission to put company numbers in a prompt?
      - Must we bring our own GPUs, or can we rent a model?
      - Who would know whether outside processing is permitted?
      - Does it bother you that a provider might keep or train on what we send?
      - Are there compliance boxes to tick for using a language model?
      - is azure or aws off limits for the AI part
      - Is anyone going to panic if the AI sits with an American company?
background:
  company:
    topic: What the company is
    statement: >-
      We're a neighbourhood grocer: small shops on residential streets, selling fresh food, dairy, snacks and
      household basics. Most of our customers live within walking distance.
    terms: [company, business, what you sell, grocer, customers, industry, overview, retail]
    questions:
      - Tell me about the company.
      - What do you sell?
      - What sort of business is it?
      - Who are your customers?
      - Are these supermarkets or convenience shops?
      - Could you give me an overview of the chain?
      - What's a typical shop like?
      - Where are the shops located?
      - Before we dive in, what kind of grocer are you?
  my-role:
    topic: The stakeholder's own job
    statement: >-
      I run business intelligence, which means the warehouse, the reports and the analysts. I'm your day-to-day
      contact, if you can catch me between calls.
    terms: [your role, your job, responsible for, contact, introduce yourself, BI team]
    questions:
      - What's your role?
      - What are you responsible for?
      - Could you introduce yourself?
      - Who is my main contact?
      - What does your job involve?
      - Can I come back to you with more questions?
      - What does the BI function do?
      - Which department are you in?
      - Who owns the pipelines?
  earlier-attempts:
    topic: What has been tried before
    category: goal
    statement: >-
      We bought a dashboard tool a couple of years ago. Managers found the filters fiddly and went straight back to
      messaging my team, so I don't want another dashboard.
    terms: [tried before, dashboard, previous attempt, BI tool, Tableau, Power BI, existing solution, off the shelf]
    questions:
      - What have you tried before?
      - Don't you have dashboards already?
      - Why not just use Power BI?
      - Have you used a chatbot for this in the past?
      - Why did the last attempt not work?
      - Is there an existing BI tool?
      - Have you looked at off-the-shelf products?
      - Any lessons from previous projects?
      - Don't you already have dashboards for this?
      - Why doesn't anybody self-serve in Tableau or Power BI?
      - Have you trialled a chat-with-your-data product before, and how did it go?
      - Why an AI agent rather than a few better reports?
      - What did you learn from the last self-service push?
      - Is this your first go at letting managers help themselves?
      - has another vendor already had a crack at this
      - What happened to the reporting tools you've already paid for?
      - I guess you've tried giving them canned reports, right?
  channels:
    topic: Where people will ask
    category: scope
    statement: >-
      It should live in WeCom, which everyone already has open all day. People in the shops will be on their phones,
      and people in the office at a desk.
    terms: [channel, WeCom, phone, mobile app, web page, desktop, entry point, chat app, device]
    questions:
      - Where will people type their questions?
      - Which channel should it live in?
      - Is it a web page or a chat app?
      - Do they use phones or computers?
      - Should it plug into WeCom or DingTalk?
      - Do we need to build a separate app?
      - What's the entry point?
      - What devices must it work on?
      - Would they be on a phone in the aisle or at a desk?
      - Should it live in Teams or Slack, or be its own web page?
      - Where would a manager open this, inside something they already use?
      - does it need to work on a small screen
      - Are you picturing a chat window or a separate site?
  current-intake:
    topic: How requests reach the team today
    statement: >-
      Requests arrive by chat message, by email or by someone standing at a desk. There's no form and no ticket
      system; whoever is free picks it up.
    terms: [intake, ticket system, request form, email, submit, assigned, reach the team]
    questions:
      - How do requests reach your team today?
      - Is there a ticket system?
      - Do people fill in a form?
      - How do managers submit a request at present?
      - Do they email or ring you?
      - How is work assigned among the analysts?
      - Is there a formal intake?
      - How does someone get hold of an analyst now?
      - Say a manager wants a figure on a Tuesday morning, what happens next?
      - how do people reach your analysts right now, email, tickets, tapping them on the shoulder?
      - Could you take me through one pull from the ask to the spreadsheet going out?
      - What do managers do when they can't wait for your team?
      - Does an analyst usually go back and forth with the requester before writing anything?
      - Who decides whose request jumps the queue?
      - Walk me through what happens today when a manager needs a number.
      - how does an ask get from a shop to an analyst's desk
      - Is there any system for tracking who asked for what, or is it informal?
      - What's the current process, start to finish?
  interfaces:
    topic: Interfaces and the test environment
    category: data
    statement: >-
      IT has interfaces ready for looking up a user, reading the table definitions, running read-only SQL and
      producing the output. You'll get a test copy of the warehouse to develop against.
    terms: [API, interface, test environment, sandbox, staging, integration, read-only, connect]
    questions:
      - Are there APIs we can call?
      - Is there a test environment?
      - How do we connect to the warehouse?
      - What integrations are available?
      - Can I get a sandbox?
      - Is the connection read-only?
      - What tools will the agent have?
      - Could the agent modify or delete data?
      - Do we develop against staging?
      - Is it strictly read-only or can it write anything back?
      - Can it run queries on its own without anyone approving them?
      - Should it ever trigger replenishment or change prices itself?
      - Is there a sandbox or replica we can develop against?
      - Is there an API, or do we connect straight to the database?
      - I assume it only looks things up and never edits anything, right?
      - What access will I be given while I'm building?
      - is there a safe copy to experiment on
  database-engine:
    topic: The database technology
    category: data
    statement: >-
      It's an ordinary relational database and it speaks standard SQL. There's no semantic layer on top; my analysts
      write their queries by hand.
    terms: [database engine, SQL dialect, semantic layer, Postgres, MySQL, Snowflake, relational, metrics layer]
    questions:
      - What database engine is it?
      - Which SQL dialect?
      - Is it Snowflake or Postgres?
      - Do you have a semantic layer?
      - Is there a metrics layer such as dbt?
      - What technology is the warehouse built on?
      - Is it relational?
      - Do the analysts write SQL by hand?
      - What's the warehouse running on, Snowflake, BigQuery, something on-prem?
      - Do you have a semantic layer or dbt models we can build on?
      - which database product am I writing queries for
      - Is there a modelling layer, or do we hit the raw tables?
  documentation:
    topic: The state of the documentation
    category: data
    statement: >-
      The data dictionary was started once and never finished. Most of what matters is in my head or my analysts'
      heads, so you're better off asking me.
    terms: [documentation, data dictionary, wiki, written down, glossary, ER diagram, manual]
    questions:
      - Is there a data dictionary?
      - Is any of this documented?
      - Do you have a wiki I can read?
      - Can you send me an ER diagram?
      - Is there a business glossary?
      - How good is the documentation?
      - Are the definitions written down anywhere?
      - Is there a manual for new analysts?
      - Would a newcomer understand the column names?
      - Is there a data dictionary, and is it kept up to date?
      - What gotchas trip up a new hire in their first month?
      - What do your senior people know that isn't written down anywhere?
      - Is there an agreed list of metric formulas somewhere?
      - Is there one analyst everyone depends on?
      - What happens when the person who wrote a table leaves?
      - What assumption am I likely to get wrong about grocery data?
      - Is there something I can read to learn what the fields mean?
      - I guess a lot of this is tribal knowledge, right?
  sample-material:
    topic: Old requests and scripts
    category: data
    statement: >-
      I can dig out some old chat requests and the scripts that answered them. They're scattered across people's
      laptops, and nobody has tidied them.
    terms: [samples, old requests, past queries, scripts, chat logs, examples to learn from, training material]
    questions:
      - Can I have some samples of old requests?
      - Do you keep the analysts' past SQL?
      - Are there chat logs we could study?
      - Could we reuse existing scripts?
      - Is there material to train the model on?
      - Can you share a few real messages?
      - Is there a library of saved queries?
      - Could I get sample data?
      - Give me a few real messages, exactly as a manager typed them.
      - Have you kept old requests along with the SQL that answered them?
      - Are those saved queries reliable enough to learn from?
      - Could you forward me a week's worth of real asks to study?
      - do the analysts save the queries they write
  sign-in:
    topic: How people sign in
    category: permission
    statement: >-
      Everyone signs in with their own company account, so each question arrives with an employee ID. It's for staff
      only, with no guest logins.
    terms: [login, sign in, SSO, authentication, employee ID, guest, password]
    questions:
      - How do users log in?
      - Is there single sign-on?
      - How is authentication done?
      - Do people share logins?
      - Do we need to build registration?
      - Does each message carry an employee ID?
      - Is there guest access?
      - Will they need a new password?
      - Do you have single sign-on with roles we can reuse?
      - Would suppliers or franchisees ever get access?
      - Will people be logged in already when they open it?
      - can outsiders get an account
  maintenance:
    topic: Who will maintain it
    category: constraint
    statement: >-
      My team will look after it once you've gone, with IT minding the servers. We're fluent in SQL and passable in
      Python, so keep it simple to change.
    terms: [maintain, maintenance, owner after launch, operate, upkeep, support, team skills]
    questions:
      - Who will maintain it?
      - Who owns it after launch?
      - What technical skills does your team have?
      - Who keeps the prompts up to date?
      - Do you have developers in house?
      - Who looks after the servers?
      - Will you need ongoing support from us?
      - Who makes changes later on?
      - Who looks after it once we've left?
      - How do we keep tabs on accuracy after launch?
      - Who would keep the business glossary current?
      - Have you got engineers who can work with us?
      - After handover, whose baby is it?
      - Could your own people tweak it without calling us?
  team-hours:
    topic: When people are available to take over
    category: process
    statement: >-
      Head office teams, mine included, work weekdays from 09:00 to 18:00. Anything passed to a person outside those
      hours waits for the next working morning.
    terms: [working hours, office hours, weekend, on call, out of hours, on duty, shift]
    questions:
      - What hours does your team work?
      - Is anyone on call at weekends?
      - What happens to a handover out of hours?
      - When are the analysts available?
      - Is there a night shift?
      - Is somebody on duty on holidays?
      - What are the office hours?
      - Will a person pick it up in the evening?
      - If it passes something on late on a Saturday, is anybody there?
  staff-attitudes:
    topic: How the analysts feel about it
    statement: >-
      My analysts can't wait; they didn't study statistics to paste numbers into chat windows. Nobody is losing a
      job, as there's plenty of proper analysis waiting.
    terms: [attitude, resistance, replace, layoffs, morale, job security, feel about]
    questions:
      - How do the analysts feel about this?
      - Will anyone lose their job?
      - Is there resistance in your team?
      - Is the aim to replace the analysts?
      - What will they do with the freed time?
      - Are your staff supportive?
      - Any layoffs planned?
      - How is morale?
      - What would your analysts do with the time they got back?
      - How do the analysts feel about being automated?
      - Is the plan to cut headcount?
      - Who would be unhappy if this succeeded?
      - Are your analysts on board, or nervous about it?
  user-skills:
    topic: How technical the askers are
    statement: >-
      Most managers came up from the shop floor and are sharp about their trade but not technical. They type short
      messages, usually in a hurry.
    terms: [technical level, data literacy, tech-savvy, non-technical, computer skills, phrasing]
    questions:
      - How technical are the managers?
      - Do the users know SQL?
      - What's their data literacy like?
      - Are they comfortable with computers?
      - How do they phrase things?
      - Are they tech-savvy?
      - What's their professional background?
      - Do they write long messages or short ones?
      - Are the people asking comfortable with numbers at all?
      - can any of the end users read SQL?
      - Do people use nicknames or shorthand for stores and categories?
      - What do requesters usually forget to specify?
      - Will they type neat full questions or scrappy half sentences?
      - How much hand-holding do these managers need with software?
  language-tone:
    topic: Language and tone
    category: constraint
    statement: >-
      Most people will ask in Chinese and a few in English, and it should reply in whichever they used. Keep it
      brief and plain, with the answer first and no chit-chat.
    terms: [language, Chinese, English, tone, style, formal, multilingual, wordy]
    questions:
      - Which languages must it support?
      - Chinese or English?
      - What tone should it take?
      - Formal or friendly?
      - Does it need to be multilingual?
      - How wordy should replies be?
      - Any preference on writing style?
      - Should it make small talk?
      - Should it show its working alongside the result?
      - Does it need to handle more than one language?
      - What does a really good reply from your best analyst look like?
      - Should it sound chatty or get straight to the point?
  tech-preferences:
    topic: Preferences on frameworks
    category: constraint
    statement: >-
      I have no favourite framework or programming language. Pick something mainstream that IT won't complain about.
    terms: [framework, tech stack, programming language, LangChain, open source, architecture]
    questions:
      - Any preferred framework?
      - What tech stack should we use?
      - Does the programming language matter?
      - Is LangChain all right?
      - Do you mind open source?
      - Any views on the architecture?
      - Python or TypeScript?
      - Are we free to choose the libraries?
      - Any preference for a particular LLM or cloud?
  budget:
    topic: The budget
    category: constraint
    statement: >-
      I have CNY 250,000 for the first year, covering the build and the running costs. Going back for more would not
      be fun.
    terms: [budget, funding, spend, afford, running costs, price of the project]
    questions:
      - What's the budget?
      - How much can you spend?
      - Is funding in place?
      - Is there a cap on running costs?
      - What can you afford for tokens?
      - Does the money cover operation as well as the build?
      - How much is set aside for the project?
      - Could the budget stretch?
      - What budget has been set aside?
      - What can you afford to spend per question?
      - how much money have we got to play with
  timeline:
    topic: Dates and roll-out
    category: constraint
    statement: >-
      I'd like a pilot in one region in about two months, and everyone on it within half a year. No date has been
      announced yet.
    terms: [deadline, timeline, launch date, pilot, roll-out, schedule, milestone, phases]
    questions:
      - When do you need it?
      - What's the deadline?
      - Is there a launch date?
      - Should we start with a pilot?
      - What's the roll-out plan?
      - Any milestones?
      - How long do we have to build it?
      - Can we deliver in phases?
      - Which group would you pilot with?
      - When do you need this live?
      - How will you roll it out and train people?
      - When do you want it by?
      - How soon do you want this?
      - What's the timeline?
      - Is there a date you're working back from?
      - Would you start with a handful of shops or switch everyone on together?
  trading-figures:
    topic: Current trading figures
    statement: >-
      I don't quote trading figures from memory; that's how wrong ones get about. If you need one, an analyst can
      pull it for you.
    terms: [average takings, annual turnover, average basket, best store, ballpark, how is business]
    questions:
      - What does an average shop take in a day?
      - What's your annual turnover, roughly?
      - How much does the chain make a month, ballpark?
      - What's the average basket worth?
      - Which is your best-performing store?
      - How's business been lately?
      - How much did you grow last year?
      - What's your typical return rate?
      - What percentage margin do you run at these days?
      - How many loyalty members have you signed up?
      - What share of takings comes from members?
      - Which category sells the most?
      - How many customers does a typical branch serve daily?
      - Which region is doing worst at the moment?
      - How many SKUs does a shop carry?
      - How many members are there?
      - Roughly how big is the membership base?
      - How many members do you have on the loyalty scheme?
      - How many customers have you got?
  warehouse-upkeep:
    topic: Who runs the warehouse and the tills
    category: data
    statement: >-
      My team runs the warehouse and its load jobs, and IT minds the servers and the tills, which are the same model
      in every shop. None of that changes with this project.
    terms: [DBA, data engineer, pipeline owner, who runs, till model, POS brand]
    questions:
      - Who owns the pipelines?
      - Who maintains the ETL jobs today?
      - Do you have a DBA?
      - Who gets called when a load job breaks?
      - Is the warehouse run by IT or by your team?
      - Is there a data engineer looking after the tables?
      - Who keeps the product and store lists current?
      - Does every shop run the same POS software?
      - Is it one till system across the chain or several?
      - Who fixes a broken till?
      - Would we have to touch the existing pipelines?
      - Who administers the database?
      - Who is responsible for the overnight jobs?
      - Whose job is it to keep the nightly load running?
      - Who's on the hook if the warehouse has a problem?
  requester-mood:
    topic: How managers take the current service
    statement: >-
      They grumble, they chase, and the impatient ones go on gut feel instead. It's mostly good-natured, and when it
      isn't, it comes to me.
    terms: [grumble, complain, annoyed, frustrated, chase, impatient, demanding, gut feel]
    questions:
      - Do managers complain about your team?
      - Are people frustrated with the service they get now?
      - Does anyone get angry about being kept waiting?
      - Do they keep chasing the analysts?
      - How happy are the requesters at the moment?
      - Do some just give up asking?
      - Who gets the complaints?
      - Are the shops fed up with you?
      - Who's your most demanding internal customer?
      - What do managers do when they can't wait for your team?
      - Has anyone ever shouted at an analyst?
      - Do managers lose their temper with your team?
      - Are managers ever rude to the analysts?
  use-of-answers:
    topic: What people do with the numbers
    statement: >-
      Everyday things, mostly: seeing how the week went, briefing their staff, or preparing for a talk with their
      boss. They rarely tell us, and we rarely have time to ask.
    terms: [used for, decisions, act on, afterwards, downstream]
    questions:
      - What do managers actually do with the number once they have it?
      - What decisions get made from these answers?
      - What do they need the figures for?
      - Does anyone act on the reports you send?
      - What happens after they get their answer?
      - Why do they want all these numbers in the first place?
      - How do the results get used day to day?
      - Once a manager has the figure, what do they change because of it?
  other-departments:
    topic: How other departments work
    statement: >-
      That's another department's business, and I'd only be guessing. I see what lands in the warehouse, not how
      they run their side of things.
    terms: [invoices, procurement, logistics, deliveries, recruitment, rotas, leases]
    questions:
      - How do suppliers get paid?
      - What's the process for approving an invoice?
      - How does procurement choose suppliers?
      - How do deliveries reach the shops?
      - How are shelf prices set?
      - How do you recruit shop staff?
      - Who draws up the staff rotas?
      - How do you pick sites for new shops?
      - How do stores bank their cash?
      - How are shoppers' complaints dealt with?
      - How does the loyalty points scheme work?
undecided:
  - Should the agent have a name or an avatar?
  - Do you want voice input?
  - Should it remember a conversation from one day to the next?
  - Can users bookmark favourite questions?
  - Should it push a daily digest without being asked?
  - Do you want alerts when a figure looks anomalous?
  - Should it show the SQL it wrote?
  - How long should chat transcripts be retained?
  - Do you want thumbs-up and thumbs-down buttons?
  - Which brand colours should we use?
  - Is a dark mode needed?
  - Should it suggest follow-up questions?
  - Can an answer be forwarded to a group chat?
  - Do you want an admin console?
  - How many seconds may a reply take?
  - What uptime percentage do you need?
  - How many concurrent sessions must it support?
  - Is there a daily quota per person?
  - Should it explain why sales went up or down?
  - Should it recommend actions to managers?
  - Do you want weather brought into the analysis?
  - Should it use footfall counters?
  - Will competitor market share be added?
  - Can users upload their own spreadsheets?
  - Should it generate PowerPoint slides?
  - Do downloaded files need a watermark?
  - How long should a download link stay valid?
  - What naming convention should attachments follow?
  - Should it cope with typos and nicknames for products?
  - How many clarifying questions may it ask when wording is ambiguous?
  - Should it understand Cantonese?
  - Are there accessibility requirements for screen readers?
  - Will there be onboarding workshops?
  - How will the launch be publicised internally?
  - Will departments be charged for usage?
  - Who owns the intellectual property in the code?
  - How long a warranty period do you expect?
  - How often should we hold progress calls?
  - Do we need to work on site?
  - Do you want A/B testing of prompts?
  - Which monitoring platform should the logs go to?
  - Is a disaster recovery site needed?
  - Can a user delete their chat history?
  - Should replies stream word by word?
  - Do you want basket analysis of items bought together?
  - Should it draw a heat map of the city?
  - Can people schedule a recurring report?
  - Should it adjust for inflation?
  - Do you want a monthly usage report on the agent?
  - What should it say if someone is rude to it?
  - How does an analyst sanity-check a result before hitting send?
  - Who's your most demanding internal customer?
  - What's the hairiest question your team has been handed lately?
  - What do managers actually do with the number once they have it?
  - Do these figures end up in board packs or investor updates?
  - Is anyone's bonus riding on these metrics?
  - Who carries the can when the bot gets it wrong?
  - Would a verified badge on vetted answers help?
  - Should every figure say which filters and dates were applied?
  - If a question is vague, should it ask back or take its best guess?
  - How would a user flag an answer that looks off?
  - Would you accept a fixed menu of parameterised queries instead of free-form SQL?
  - Are there old or duplicate tables lying around that nobody should touch?
  - Can past figures change after they've been reported?
  - How often does the schema change under you?
  - What counts as an active customer?
  - Do delivery app orders get credited to the store?
  - Has the product hierarchy ever been reshuffled?
  - How do you count units for things sold by weight?
  - if someone types "how's milk doing", what are they really after?
  - What does best seller mean here, by volume or by value?
  - Are you a listed company with rules around unreleased results?
  - Do you need an audit trail of who asked what?
  - What if someone screenshots an answer and forwards it around?
  - Is there a rush, like Monday morning before the trading meeting?
  - Do you pay per query on the warehouse?
  - Should it remember context for follow-ups like "now split that by region"?
  - Do you want it to push alerts or a daily digest unprompted?
  - Should people be able to save a question and rerun it?
  - What if a query returns nothing, should it say zero?
  - What if the manager's question rests on a false assumption?
  - Could managers fish for whichever figure flatters them?
  - How often do the calculation rules get revised?
  - How often does a pull have to be redone because it wasn't what they meant?
  - Do people ask for one thing when they really need another?
  - Can we restrict it to a handful of curated views?
  - Did somebody see a vendor demo that set expectations?
  - Is month end different from the rest of the month?
  - How do we tell everyone affected if an answer later proves wrong?
  - does the same item have different codes in different systems?
  - How are multi-buy bundles split across products?
  - What's basket size to you, items or spend?
  - Is footfall measured at the door or by receipts?
  - Did you ever migrate POS systems or acquire another chain?
  - How long can we retain chat logs?
  - Which decisions are too important to rest on an unchecked answer?
  - Do analysts add caveats when they send things over?
  - Should it tell people how confident it is?
  - Could it draft the query and let an analyst approve it at first?
  - Should it point to an existing report if one already answers the question?
  - Are there any office politics I should know about?
  - Are people already pasting company figures into ChatGPT?
  - Should it apply a default time range when none is given?
  - Is there anything I haven't asked that I should have?
  - How is shrink measured on fresh produce?
  - Is waste logged by hand in the shops?
  - Where are targets and budgets kept?
  - Would a store manager spot a double-counted join?
  - Is thirty seconds too long to wait?
  - How quickly does an answer need to come back?
  - How do you measure whether managers are actually adopting it?
  - Would someone place a stock order on the strength of an answer?
  - Should the reply show when the data was last loaded?
  - Any plans to move to a different warehouse?
  - Will you add more data sources next year?
  - Should old data be archived at some point?
  - Who approves a new metric being added?
  - Should directors' questions get priority over others?
  - What if a manager argues with the answer?
  - Should it apologise when someone is cross with it?
  - Is there an SLA for questions it passes on?
  - Should the asker be told when their handover gets picked up?
  - What colours and fonts should the charts use?
  - Do the charts need to be interactive?
  - Should big amounts be shown in thousands or millions?
  - Could people end up asking far more once it's easy?
  - Might managers lean on it too much?
  - How often should access rights be reviewed?
  - How quickly are leavers' accounts switched off?
  - Should repeated attempts to snoop be reported to someone?
  - Should exported files be password protected?
  - How often will the test questions be refreshed?
  - Can we add indexes or summary tables?
  - Should the agent be told about public holidays?
  - Does it need to track progress against sales targets?
  - Will it be rolled out to other departments later?
  - Should it compare stores of a similar size?
  - Do staff discounts need reporting separately?
  - Should it spot refund fraud?
  - Do you want sales split by payment method?
  - Should it greet people by their first name?
  - Can a manager send a photo instead of typing?
  - Do you want a welcome screen with tips for first-timers?
  - Should it keep a personal list of each user's recent questions?
  - Would you like a leaderboard of who uses it most?
