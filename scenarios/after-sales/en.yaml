title: Returns and refunds for a kitchenware shop
role: Head of customer service
persona: >-
  You run customer service at an online shop and came up through the chat desk yourself. You are brisk and warm,
  always half on your way to something else, and you talk in plain shop-floor language with the air of someone
  telling a story. You assume everyone knows how a shop works, so it rarely occurs to you to spell things out until
  you are asked. Technical jargon leaves you cold, but a concrete question gets a straight, friendly answer.
opening: >-
  We sell kitchenware online, and every time we run a promotion my team ends up drowning in returns. I'd like an AI
  agent to take after-sales off our hands. It's mostly the same few questions over and over, so it can't be that
  hard.
facts:
  goal.backlog:
    topic: Why the project is needed now
    statement: >-
      I've got 14 people handling about 900 after-sales chats a day, and three times that after a promotion. I want
      the agent to finish 60% of chats without a person, so we don't have to hire temps this year.
    anchors:
      - 14
      - 900
      - [three times, 3 times, triple, threefold, 3x, 2700]
      - 60
      - [temps, temporary, seasonal, temp staff, temp workers]
    terms: [volume, workload, headcount, team size, chats per day, backlog, automation rate, deflection, containment, resolution rate, KPI, business goal, temps, pain point, ROI, spike, why now]
    questions:
      - What business problem are you trying to solve?
      - Why now?
      - How many after-sales chats come in on a normal day?
      - How big is your team?
      - What share of conversations should be resolved without a human?
      - What does success look like for this project?
      - Which KPI do you want to move?
      - How much does volume spike after a sale?
      - What's the biggest pain point today?
      - Are you expecting 100% automation?
      - Is the aim to cut headcount or save on labour costs?
      - Do you bring in temporary staff for the busy season?
      - Any target for deflection or containment rate?
      - Daily ticket volume?
      - When you say drowning, how bad is the workload?
      - How many reps work the desk at the moment?
      - What return on investment are you hoping for?
      - Would it be enough if the bot closed half of the enquiries by itself?
      - What's the main objective here?
      - Give me a sense of scale, quiet week versus promotion week.
      - How many tickets land on a normal day?
      - how bad is the spike after a sale?
      - How big is the support team?
      - Do you bring in temps for the rush?
      - Why now, what triggered this project?
      - What would success look like six months in?
      - Which number do you want to see move?
      - What KPIs is your department judged on?
      - What deflection rate would make you happy?
      - is this about cutting headcount or happier customers?
      - What does your boss expect from this?
      - When you say take it off your hands, do you mean all of it?
      - What happens if you do nothing?
      - Drowning in what sense, how many are we talking?
      - Give me some rough numbers on the load.
      - how swamped do you get
      - Can you put figures on how busy it gets?
      - What sort of volumes do you see?
      - How much of it do you want automated?
      - How much traffic do you get?
      - First, how many contacts does the desk handle?
      - What's the inbound traffic like per day?
      - how busy is the desk really
      - How many messages do you get through in a week?
      - What made you want to do this, this year?
      - how many guys have you got on support
      - Before we get into details, what's actually hurting right now?
      - You've lived with this for years, so what was the last straw?
      - If this goes brilliantly, what's different a year from today?
      - how would you measure the payoff
      - Couldn't you just recruit a few extra hands each time there's a sale?
      - I guess the real motive is keeping the wage bill down, right?
      - What slice of the work has to disappear for this to be worthwhile?
      - Are we talking dozens of cases a day or thousands?
      - Is the point to replace your people or to lighten their load?
      - How do you get through the flood after a campaign at present?
      - If I only get one metric to optimise, which should it be?
      - what's the business case you pitched upstairs
      - Suppose it clears a third of the pile unaided, would you call that a win?
      - How many staff are tied up doing after-sales full time?
      - What outcome would let you tell your director it paid off?
      - Help me understand the size of the problem first.
      - Realistically, how much would you still expect humans to be doing afterwards?
      - does the post-promo surge double things, or worse
      - What are you hoping to gain from bringing in AI?
      - Do you rely on overtime or agency workers when it gets crazy?
      - Is there a concrete goal, like a percentage handled end to end?
      - Why is this worth doing at all, in your own words?
      - How many return requests pile up in the days following a big discount event?
      - What would a disappointing result be, in terms of work saved?
      - so the core issue is too many cases and too few people?
      - What improvement do you expect to notice by the next promotion?
  goal.fast:
    topic: How the service should feel to customers
    statement: Above all, it has to be fast. Keep a customer waiting and off they go to write us a bad review.
    anchors:
      - [fast, quick, speed, prompt, snappy]
      - [review, rating, one-star]
    terms: [customer experience, UX, satisfaction, CSAT, fast, speed, waiting, bad reviews, impatient, feel, performance, responsiveness]
    questions:
      - What should the experience be like for customers?
      - What do shoppers care about most when they contact you?
      - Does speed matter?
      - What makes a customer unhappy with your support?
      - Any performance expectations?
      - What do people complain about in the current service?
      - Where do your bad reviews come from?
      - How should it feel to use?
      - What drives customer satisfaction for you?
      - Are buyers willing to wait for an answer?
      - Is it OK if the bot is a bit slow?
      - What does good service mean to you?
      - UX priorities?
      - From the user's point of view, what's the one quality it must have?
      - Do you have non-functional requirements?
      - What happens when people are left hanging in the chat?
      - Is responsiveness important to you?
      - How patient are your customers?
      - What would hurt your ratings?
      - How fast does the bot need to answer?
      - What annoys customers most about the current service?
      - What matters most to a shopper once they've messaged you?
      - Do people get impatient if nobody gets back to them?
      - Would you trade some polish for speed?
      - Put yourself in the buyer's shoes, what makes a support chat great?
      - Apart from getting it right, what quality counts most?
      - would shoppers mind a pause while it thinks
      - I assume a careful but sluggish assistant is fine for returns?
      - What makes people walk away cross from your help desk?
      - Is the delay in answering damaging your reputation?
      - What should a customer come away thinking after using it?
      - If I have to choose between clever and snappy, which one?
      - Do slow answers actually lose you anything?
      - What do your negative ratings tend to say about support?
      - From the customer's side, what would count as an improvement?
      - is this live back-and-forth or can replies take their time
      - What's the top thing buyers expect from after-sales?
      - How would you describe the ideal interaction in one word?
  goal.reply-time:
    topic: The target for response speed
    statement: >-
      By fast I mean 95% of replies within 10 seconds, even at the promotion peak of 40 chats at once. A greeting or
      a "please hold" doesn't count as a reply.
    anchors:
      - 95
      - 10
      - 40
      - [greeting, holding message, please hold, hello, placeholder, acknowledg]
    cue: We did once put a number on speed, with the busiest hour in mind.
    followUps:
      - How fast is fast?
      - What number?
      - Can you quantify that?
      - How long is too long?
      - What was the figure you settled on?
      - And in the busiest hour?
      - How quick exactly?
      - Define fast for me.
    terms: [latency, response time, SLA, seconds, concurrency, simultaneous chats, p95, percentile, first response, peak load, QPS, holding message, throughput]
    questions:
      - How quickly does it need to answer?
      - What's the response time target?
      - Within how many seconds should a reply arrive?
      - Is there a latency SLA?
      - How many concurrent chats must it cope with at peak?
      - Would 30 seconds per message be acceptable?
      - Does an automatic greeting count as the first response?
      - Is the speed target an average or a percentile?
      - p95 latency?
      - What's the longest a customer should wait for the bot to respond?
      - Can we send a holding message and give the real answer later?
      - What peak load should I size the system for?
      - How do you measure whether it's fast enough?
      - Must the reply time hold even in the promotion rush?
      - How many people are chatting simultaneously at the busiest moment?
      - Does every single reply have to be under 3 seconds?
      - Throughput or QPS requirements?
      - What percentage of responses has to be on time?
      - If it says "one moment please" straight away, does that stop the timer?
      - Can you put a hard number on the speed you need?
      - What peak concurrency should we design for?
      - Is a few seconds of latency acceptable?
      - Can you put a number on quick?
      - What response-time SLA should hold under the heaviest load?
      - Does an instant "one moment" message count as responding?
      - If the model needs twenty seconds to think, is that a failure?
      - How many conversations could be open in parallel in the worst hour?
      - whats the time budget per turn
      - I'm guessing anything under a minute counts as prompt enough?
      - Can it stall with a "let me check" while lookups run?
      - Are a few slow outliers tolerated if most answers are instant?
      - At what point on the stopwatch does an answer become late?
      - How many shoppers will be hammering it at the same instant?
      - is there a hard ceiling on lag between messages
  goal.gold-promise:
    topic: Whether some customers have been promised more than others
    statement: >-
      Keeping our Gold members is the founder's top priority. The membership page promises them their money back the
      moment a return is opened.
    anchors:
      - [Gold]
      - [the moment, as soon as, immediate, instant, right away, straight away, at once]
      - [promis, membership page, guarantee, pledge]
    terms: [Gold, VIP, member, membership, loyalty, tier, perks, privileges, promise, founder, retention, best customers, premium, special treatment]
    questions:
      - Are all customers treated the same?
      - Do you have VIP customers?
      - Is there a loyalty programme that affects after-sales?
      - What perks do members get?
      - What have you publicly promised customers about refunds?
      - What does the founder care about most?
      - Do the rules differ by membership tier?
      - Which customers matter most to the business?
      - Any special treatment for big spenders?
      - What do Gold members get?
      - Is retention part of the goal?
      - Does your website advertise any service commitments we have to honour?
      - Are there different customer segments I should know about?
      - What's top management's priority?
      - If a premium member sends something back, is it handled differently?
      - What does the membership page say?
      - Do loyal regulars get their money sooner?
      - Member privileges?
      - Has marketing made any guarantees the bot must keep?
      - Who can you least afford to lose as a customer?
      - Do VIPs get treated differently?
      - Is there a loyalty scheme with perks I should know about?
      - Which shoppers can you least afford to lose?
      - Have you advertised any guarantees to your regulars?
      - Do premium subscribers get paid back sooner?
      - Is it the same for Gold members?
      - Does a customer's tier change anything?
      - Is a first-time buyer handled exactly like someone who's shopped with you for years?
      - Are there any pledges on your site that tie our hands?
      - I assume there's no fast lane for anyone, correct?
      - does anyone get the red carpet
      - What has the owner of the company said is non-negotiable?
      - Should it be more generous with your most valuable buyers?
      - Do you run a club or points scheme with its own refund benefits?
      - Which group would leadership be most upset to see annoyed?
      - Have shoppers been led to expect instant money back anywhere?
      - Does it matter who's asking, say a frequent buyer versus a stranger?
      - Any commitments already made to customers that I could accidentally break?
      - do you have levels like silver, gold, platinum
      - Is keeping repeat buyers a concern for the people at the top?
      - Should the assistant check someone's status before deciding how to treat them?
      - Is there a class of customer who gets priority service?
  scope.request-types:
    topic: Which requests the agent should take on
    statement: >-
      The agent takes change-of-mind returns, damaged or faulty goods, and refunds. Anything else, invoices or
      product advice for instance, it hands to the general queue. If one chat has a bit of both, it still finishes
      its own part.
    anchors:
      - [change-of-mind, change of mind, changed their mind, changes of mind, unwanted, no-reason]
      - [damaged, faulty, broken, defect]
      - [refund]
      - [general]
      - [own part, own share, own bit, its part, its share, still finish, still complete, still handle]
    terms: [scope, out of scope, request types, use cases, intents, same few questions, invoice, product advice, general queue, mixed request, responsibilities, boundaries, MVP]
    questions:
      - What are the same few questions you keep getting?
      - Which kinds of request should the agent handle?
      - What's out of scope?
      - What does after-sales cover for you?
      - What are the main use cases?
      - Should it deal with invoices?
      - Can it give product recommendations or cooking advice?
      - What does it do with something it isn't meant to handle?
      - When should it hand over to a human?
      - A customer wants a return and a reissued invoice in one message. What then?
      - What do people usually contact you about?
      - What must the first version be able to do?
      - Which intents do we need to support?
      - Does it also cover pre-sales enquiries, address changes or chasing deliveries?
      - Where do off-topic questions get routed?
      - If only part of the request is its job, does it pass the whole chat on?
      - What tasks exactly do you want taken off your hands?
      - Where are the boundaries of the bot's responsibilities?
      - What goes to the general queue?
      - Most common ticket categories?
      - Should it only answer FAQs or really process things?
      - What are those same few questions, exactly?
      - What do shoppers contact you about most?
      - is it mostly "where's my parcel" type stuff?
      - How much of the inbox is really repetitive versus one-offs?
      - What's in the long tail that isn't so simple?
      - Why do people send things back, typically?
      - Do you want it taking actions or only answering questions?
      - When should a person take over?
      - Who picks up the escalations?
      - What should it do when it isn't sure?
      - Do you do price matching if it gets cheaper a week later?
      - Tracking says delivered but the customer says it never came, what then?
      - Can it change a delivery address or cancel an order?
      - Should it give cooking and care tips, like seasoning cast iron?
      - Do invoices and receipts fall under after-sales too?
      - Do you want it to upsell?
      - What should the first version cover?
      - If it could only do one thing, what would you pick?
      - What's explicitly out of scope?
      - Could we start with tracking queries and leave refunds for later?
      - Do people ask several things in one message?
      - Why do you think it won't be hard?
      - Are promo-week questions different from normal ones?
      - What about someone asking where their delivery is?
      - Is order tracking part of the job?
      - Which parts do you want the bot to handle?
      - What should the AI own, and what stays with people?
      - What do you want it to do?
      - Which jobs would you give the agent?
      - what bits of the work should it take over
      - What do you want the bot to cover?
      - What sort of stuff would it be dealing with?
      - After-sales is a broad term, so which pieces do you actually mean?
      - Could you list the top three reasons people write in?
      - You mentioned repeats, can you give me a few typical examples?
      - I take it this is returns and refunds only, nothing else?
      - What if someone asks which frying pan suits an induction hob?
      - where does its job end and your team's begin
      - Which topics would you rather keep with your own people?
      - If a shopper brings up something unrelated halfway through, does it drop everything?
      - Should it see a case through to the end or just triage it?
      - Are we building an information bot or something that does the paperwork too?
      - What does a typical incoming message ask for?
      - In which situations do you expect it to step aside for a colleague?
      - Does "take it off our hands" include complaints about late shipping?
      - what buckets do the requests fall into
      - What's the smallest useful thing I could ship for you?
      - Is there anything in after-sales you'd prefer it stayed away from?
      - Suppose a request fits none of the usual patterns, where does it end up?
      - Would it be looking after billing paperwork like VAT receipts as well?
      - Describe the agent's job as if you were hiring for it.
      - Are the repetitive ones all about sending stuff back, or is there more variety?
      - So it fields everything that comes in after checkout, yes?
      - What if they want money back and also some advice on a new wok?
      - Which cases are routine enough to hand to software?
      - Is recipe help or how-to-use guidance part of the deal?
      - What kinds of problems should it be able to solve on day one?
      - when it can't help with a topic, who gets the customer
      - Who takes the chat when it can't cope?
  scope.marketplace-orders:
    topic: Whether it matters where an order was placed
    statement: >-
      Orders from our marketplace storefront show up in the same system with channel "marketplace", but the platform
      refunds those itself; we once paid 212 customers twice that way. So whatever the item or the amount, the agent
      opens no return, pays nothing and hands them to the marketplace queue.
    anchors:
      - [marketplace]
      - [platform]
      - [no return, not open, never open, doesn't open, n't open, opens nothing, neither]
      - [pays nothing, pay nothing, no refund, not pay, n't pay, not refund, n't refund, never pay, no payment, pay anything]
      - [queue]
    cue: Mind you, not everything we sell goes through our own site.
    followUps:
      - Where else do you sell?
      - What about the orders from elsewhere?
      - Are those handled differently?
      - Which other sites?
      - Should the agent touch those orders?
      - What do you mean, not your own site?
      - How do I tell those apart?
      - Where else?
      - Oh, who else sells it?
    terms: [marketplace, sales channel, third-party platform, storefront, Tmall, Taobao, JD, Amazon, other sites, order source, channel field, external orders, paid twice]
    questions:
      - Do you sell anywhere besides your own site?
      - Which sales channels do orders come from?
      - Are third-party platform orders in scope?
      - What if they bought it on Tmall or JD?
      - How should marketplace orders be handled?
      - Do orders from every channel follow the same process?
      - Who refunds a purchase made on an outside platform?
      - Do you have an Amazon or Taobao storefront?
      - How can the agent tell where an order was placed?
      - Are there orders in the system that it should leave alone?
      - Can the bot open a return for a marketplace purchase?
      - What does the channel field mean?
      - Someone shows a bent whisk they bought through another platform. Do we pay?
      - Does the source of the order matter?
      - Could a platform and your shop both end up refunding the same buyer?
      - Which queue gets external storefront orders?
      - Is this only for direct sales?
      - Multi-channel selling?
      - Do other e-commerce sites' orders land in the same system?
      - Even a tiny marketplace refund goes to a person?
      - Tell me about the last time a return went badly wrong.
      - Has a rep ever made a mistake that cost you real money?
      - Do you sell through marketplaces or only your own site?
      - Do the marketplaces impose their own rules on returns?
      - What if they bought it through Amazon or Tmall rather than from you?
      - Where else do you sell?
      - Where else can people buy your stuff?
      - Do all purchases come through your own checkout?
      - I assume a sale is a sale, whichever website it happened on?
      - What if the buyer found you on eBay or some shopping app?
      - Have you ever been stung by paying the same people back twice?
      - Is there any batch of orders where another company handles the money?
      - Has anything expensive gone wrong with refunds in the past?
      - do you list on the big shopping platforms as well
      - Any past blunder I should make sure we don't repeat?
      - Would purchases from a Douyin or Pinduoduo shop reach this agent too?
      - Any horror stories from the last promotion?
      - What if a reseller site has its own refund process running alongside yours?
  scope.excluded-goods:
    topic: Whether all products have the same return rights
    statement: >-
      Engraved items can't come back just because someone changed their mind, though the other lines on the same
      order still can. If an engraved item arrives damaged, we treat it like any other.
    anchors:
      - [engrav]
      - [change of mind, change-of-mind, changed their mind, changes their mind, change their mind, unwanted, no-reason]
      - [other lines, other items, rest of the, other things, other products, remaining]
      - [damaged, broken, faulty, defect]
    cue: A few of the things we sell could never go back on the shelf for someone else.
    followUps:
      - Which things?
      - Why can't they go back on the shelf?
      - What sort of products do you mean?
      - Can those still be returned?
      - What makes them impossible to resell?
      - And if one of those turns up broken?
      - Such as which items?
    terms: [engraved, personalised, customised, bespoke, monogram, non-returnable, excluded products, final sale, product categories, resell, made to order, exempt items]
    questions:
      - Are there products that can't be returned?
      - Does every item have the same return rights?
      - Any non-returnable categories?
      - Do you sell personalised or custom-made goods?
      - Can an engraved knife be sent back?
      - What if an engraved mug arrives broken?
      - An order has one customised board and one plain wok. Can they return the wok?
      - Does the policy vary by product type?
      - Is anything final sale?
      - Which SKUs are excluded from no-reason returns?
      - Someone had their name put on a pan and now doesn't want it. What do we say?
      - Does one ineligible item block the rest of the order?
      - Are made-to-order pieces exempt?
      - Is there merchandise you can't resell?
      - Can all your kitchenware be returned, whatever it is?
      - Special rules for particular goods?
      - Do monogrammed gifts still qualify when they're defective?
      - Is there a list of items the bot should refuse to take back?
      - How do you treat bespoke orders?
      - Can the other lines go back when one has engraving?
      - Are the rules the same for every product?
      - Is anything non-returnable?
      - Can engraved or custom pieces be sent back?
      - What about a knife with someone's name etched on it?
      - A personalised pan turns up dented, can they still claim?
      - Is there stock you won't take back even within the deadline?
      - I guess pots, knives and plates all fall under one policy?
      - What if it was made specially for them, with initials on it?
      - any merchandise where changing your mind isn't an option
      - Does the agent need to check what kind of product it is first?
      - A wedding present with an inscription, can the buyer back out?
      - Are certain ranges carved out of the normal returns terms?
      - If half the basket is customised, what happens to the plain half?
      - Are one-off commissions returnable like ordinary stock?
  process.return-window:
    topic: How a change-of-mind return works
    statement: >-
      A customer can open a change-of-mind return up to and including day 7, counting the day after the parcel is
      signed for as day 1, and they pay the return freight. Any later and the agent simply declines; it doesn't hand
      the chat over.
    anchors:
      - 7
      - [including, inclusive, included, still counts, or earlier, no later than, end of day]
      - [day after, next day, following day]
      - [freight, shipping, postage]
      - [declin, refus, reject, turn down, turned down, turns down, say no, says no]
    terms: [return window, return policy, return period, change of mind, no-reason return, cooling-off, seven days, day one, too late, expired, return freight, postage, eligibility, unwanted]
    questions:
      - Walk me through an ordinary return.
      - How many days does a customer have to send something back?
      - Can people return an item simply because they don't like it?
      - When does the return clock start?
      - Is day 7 itself still allowed?
      - Who pays the postage on an unwanted item?
      - What happens if the request comes in after the window has closed?
      - Is it 30 days from purchase?
      - Should late returns be escalated to a person or refused?
      - Does the day of signing count as the first day?
      - What conditions make a return eligible?
      - Signed for on 3 March, asks on 11 March. Accept or decline?
      - Cooling-off period?
      - Is return shipping free?
      - How does your team process returns today?
      - Do you count from the order date or from delivery?
      - Any leeway for someone who's just one day over?
      - What are the rules for a no-reason return?
      - When should the bot say no to a return?
      - The buyer picked the wrong size and changed their mind. What are the steps?
      - Walk me through what happens when somebody wants to send a pan back.
      - how does your team deal with a ticket today, start to finish?
      - If I shadowed one of your people for a morning, what would I see?
      - What's the RMA flow right now?
      - Is it OK for the AI to reject a claim by itself?
      - How many days do people have to change their mind?
      - What if they're one day past the window?
      - Does the clock start at purchase or at delivery?
      - Who pays return postage?
      - How do you decide whether someone qualifies?
      - So it can just approve every return automatically, right?
      - What's the return window?
      - How long is the window for returns?
      - Who pays for the shipping back?
      - who covers return shipping, you or the customer
      - What's the time limit on returns and who pays the freight?
      - So it's 14 days and free returns, yes?
      - Who pays for shipping on a normal return?
      - How many days do people get to return things?
      - how long have they got to retrun it
      - How long after delivery can stuff be returned?
      - whats the cutoff for retruns
      - I've never worked in retail, so how does sending something back actually go?
      - Take me through the simplest, most everyday case you get.
      - Someone bought a saucepan, nothing wrong with it, just regrets it. Now what?
      - What does your rep check before saying yes to a return?
      - Can a buyer turn up two months later and still get it accepted?
      - i assume no questions asked within a month?
      - What's the basic rule it should apply to "I want to return this"?
      - Does the shopper need a reason, or is not liking the colour enough?
      - On what grounds do you turn people away?
      - If they've missed the date but have a sob story, does it bend?
      - Is the cost of mailing it back on the buyer when nothing's faulty?
      - Could you describe the current routine, step by step, for an unwanted purchase?
      - how old can a purchase be and still go back
      - Is approving a return a judgement call or a fixed rule?
      - What's the happy path for a return?
      - They ordered on impulse during the sale and now want out. Is that allowed?
      - Should a person review it before the assistant refuses an overdue request?
      - How is this done by hand at the moment, from first message onwards?
      - Is it a week, a fortnight, or longer to reconsider?
      - Give me the short version of your returns terms.
      - what makes a return valid vs invalid
      - Say I'm your customer and the pot's too big for my stove, what do I do?
      - Do you provide prepaid postage for people who just had second thoughts?
      - Which criteria separate the ones you accept from the ones you knock back?
  process.locker-clock:
    topic: Whether the way a parcel was delivered matters
    statement: >-
      Couriers mark a parcel as signed the minute they drop it in a locker. For those parcels we count the return
      window from the date the customer picked it up instead, and that only shows in the carrier's tracking.
    anchors:
      - [locker]
      - [pickup, pick-up, pick up, picked, picks, collect]
      - [tracking, carrier's scans, carrier scans]
    cue: Of course, "signed for" doesn't always mean the customer has the box in their hands.
    followUps:
      - When doesn't it?
      - So where is the box?
      - How can it be signed for if they haven't got it?
      - Which date counts then?
      - What do you mean, not in their hands?
      - Who signs for it, then?
      - Where do I find the real date?
    terms: [locker, parcel locker, pickup date, collection point, drop-off, courier signed, not home, actual receipt, tracking, signing date wrong, collected late, smart locker]
    questions:
      - What if the parcel was left in a locker?
      - Is the signing date always the day the customer really got it?
      - Does the window run from drop-off or from pickup?
      - What happens when nobody is home for the delivery?
      - The customer says they only collected the box days after it shows as signed. Who's right?
      - Can I trust the delivered date on the order?
      - Where can I see when a parcel was picked up?
      - Do couriers ever sign on the buyer's behalf?
      - Are there cases where the return clock starts later?
      - How do you count days for self-collection?
      - Does the delivery method affect the return deadline?
      - Parcel lockers?
      - When would the agent need to check the carrier's tracking?
      - It shows signed 10 days ago but left the locker 6 days ago. Still returnable?
      - What exactly counts as receiving the goods?
      - What about packages that aren't handed over in person?
      - Someone was on holiday while the package sat in a smart locker. Do they lose those days?
      - Is the collection time stored on the order or only with the courier?
      - What if the recorded and actual receipt dates differ?
      - Does unattended delivery change anything?
      - What if the box sat in a pickup cabinet for days before they got it?
      - Is the delivered date always when the buyer really had it in hand?
      - They were on holiday and collected it late, when does the countdown begin?
      - Do self-collection points affect the deadline?
      - The courier logged Monday but the shopper says Thursday, which date counts?
      - Is there anything misleading about the delivery timestamp?
      - What if it was dropped at a collection box and fetched the following week?
      - I suppose "delivered" in the system means they've got it, yes?
      - could someone look late on paper when they really aren't
      - Are there edge cases in working out which day the countdown starts?
      - A buyer swears they only got hold of the package yesterday. How do we check?
      - Might the driver mark it received before anyone has touched it?
      - The package waited downstairs in a delivery cupboard all week, is that held against them?
  process.damaged-goods:
    topic: What happens when goods arrive damaged
    statement: >-
      If something's damaged or faulty and the customer attaches a photo, we open a return and the shop pays the
      freight; with no photo, ask for one first. We stopped sending replacements because the stock figures were
      never right.
    anchors:
      - [photo, picture, image]
      - [freight, shipping, postage]
      - [shop pays, we pay, we cover, shop covers, our expense, our cost, on us, paid by the shop, paid by us, shop-paid]
      - [replacement, replace, exchange]
    terms: [damaged, broken, faulty, defective, cracked, quality problem, photo, proof, evidence, replacement, exchange, reship, dented, arrived smashed]
    questions:
      - What happens when an item arrives damaged?
      - How do you deal with faulty products?
      - Does the customer need to provide proof?
      - Is a photo required?
      - What if they say it's broken but attach no picture?
      - Who covers shipping when the product is defective?
      - Do you send replacements?
      - Can people exchange instead of getting a refund?
      - Walk me through a quality complaint.
      - A pot turns up dented. What should the bot do?
      - Is the process different when it's the shop's fault?
      - Why did you stop reshipping goods?
      - Cracked on arrival?
      - How do we verify a damage claim?
      - The kettle won't switch on out of the box. What are the steps?
      - Should the agent offer to send a new one?
      - Can we take the buyer's word that it got smashed in transit?
      - What evidence must a shopper upload for a defect?
      - Does the customer pay freight on a broken item too?
      - What remedies do you offer for breakage?
      - Do you offer exchanges or only money back?
      - what if the replacement is out of stock?
      - Can it send out a spare lid or missing screws?
      - How do warranty claims work?
      - What happens when a casserole dish arrives smashed?
      - Do you ask for photos as proof?
      - Will it need to look at pictures or videos?
      - What information do you need from a buyer before deciding?
      - And who pays for shipping if it came broken?
      - With all that glass and ceramic, things must break on the way. Then what?
      - Do you just believe people when they say it's defective?
      - I guess you simply ship another one if it's cracked?
      - what does the buyer have to show us for a breakage
      - Someone opens the box and the plates are in pieces, how do you make it right?
      - Is a fault treated differently from simply not wanting it?
      - If the blender doesn't work, do they get a swap, a repair or their money?
      - Should it ask for a snapshot before going any further?
      - What if they refuse to send any image of the problem?
      - Who foots the bill for getting a dud back to you?
      - How does a rep handle "my pan came scratched" today?
      - is a written description of the damage sufficient
      - The lid is warped and doesn't fit, what are their options?
      - Would the assistant need to check inventory to offer a substitute?
      - What's the routine when the product itself is at fault?
      - Do customers upload attachments when they complain about quality?
      - A shopper insists on a new one rather than cash, can we oblige?
      - How much substantiation do you want before accepting that something's wrong with it?
  process.keep-item:
    topic: Whether every damaged item has to come back
    statement: >-
      If the customer paid CNY 50 or less for the damaged item, and I mean actually paid rather than list price,
      refund it at once on the strength of the photo and open no return. Freight and handling would cost us more
      than the thing's worth.
    anchors:
      - 50
      - [or less, or under, or below, up to, at most, no more than, not more than, not exceed]
      - [no return, without a return, without return, keep, not open, n't open, not send, n't send, no need to, n't need to, n't have to]
      - [refund, money back]
    cue: Honestly, some of the breakages aren't worth the box they'd travel back in.
    followUps:
      - Which ones aren't worth it?
      - What do you do with those?
      - Where's the cut-off?
      - So they just keep it?
      - How cheap does it have to be?
      - Not worth it in what way?
      - Do you still make them send it?
    terms: [keep the item, returnless refund, refund only, low value, cheap item, small amount, not worth returning, without sending back, write off, inexpensive, skip the return]
    questions:
      - Does every damaged item have to be sent back?
      - Do you ever refund without a return?
      - Is there a shortcut for low-value items?
      - Below what price can the customer keep a broken product?
      - Returnless refunds?
      - What if shipping it back costs more than it's worth?
      - A CNY 20 spoon arrives snapped. Do we really want it back?
      - Is exactly CNY 50 still refund-only?
      - Is the keep-it threshold based on list price or on what they paid?
      - Are cheap and expensive breakages handled alike?
      - Can the buyer just bin a cracked bowl and get the money?
      - When can we skip opening a return?
      - Do small damage claims get paid immediately?
      - Is the cut-off for not returning faulty goods CNY 100?
      - Do you write off inexpensive defective stuff?
      - The customer wants a refund only and won't post the item. Is that ever allowed?
      - Does the value of the damaged goods change the procedure?
      - Is there a minimum price for collecting a broken piece?
      - Why would you let someone keep the product?
      - Must a return be created for a chipped plate that cost next to nothing?
      - What if we auto-approve everything under twenty dollars?
      - Do you ever refund without asking for the item back?
      - Is it worth shipping back a chipped five-dollar mug?
      - Below what price do you just tell them to bin it?
      - Do cheap broken bits still have to be posted to you?
      - Surely you don't want a shattered teacup mailed back to the warehouse?
      - For trivial sums, can it just pay up and move on?
      - is there a point where the postage outweighs the product
      - Are there times you'd tell the buyer to throw it out?
      - I assume even a snapped spatula has to make the trip back?
      - Do you have a quick route for minor, low-cost breakages?
      - How little does a faulty thing have to cost before you stop bothering to retrieve it?
      - Would you rather eat a tiny loss than process the parcel?
  process.inspection:
    topic: When in a return the money is paid
    statement: >-
      When goods are coming back, nobody gets refunded until the warehouse marks the return as passed inspection;
      once it has, the refund can go out. Finance says there are no exceptions.
    anchors:
      - [warehouse]
      - [inspect, quality check, QC]
      - [no exception, without exception, nobody, no one, no-one]
      - [Finance]
    terms: [inspection, warehouse, QC, quality check, refund timing, when refunded, goods received, return status, passed, Finance, refund first, release the money, precondition]
    questions:
      - When does the customer get their money back?
      - At what point in a return is the refund issued?
      - Do you refund before or after the goods come back?
      - Does anyone check the returned item?
      - What's the warehouse's role?
      - What has to be true before money goes out?
      - Walk me through the refund process.
      - Can the agent pay as soon as it opens the return?
      - What does Finance require?
      - Which return status triggers the payout?
      - Is a tracking number enough to release the refund?
      - What happens after the customer ships it back?
      - The parcel has reached you but hasn't been examined yet. Can we pay?
      - Is there a QC step?
      - Refund first or goods first?
      - Someone is chasing their money while the return is still in transit. What do we do?
      - Once it has passed inspection, can the bot go ahead?
      - Are there preconditions for refunding?
      - How do you avoid paying for things that never come back?
      - Does everybody have to wait for the inspection?
      - When do you make exceptions?
      - Is money released before or after the warehouse inspects the goods?
      - What if the box comes back empty or with the wrong thing inside?
      - Does finance have an opinion on automated payouts?
      - How long until the customer actually sees their money?
      - If it fails inspection, do they still get refunded?
      - Do you wait until it's back with you before paying?
      - When do customers get paid?
      - At what stage are they paid back?
      - What's the trigger for actually sending the cash?
      - I assume approving the return and paying out happen in one go?
      - Does somebody have to open the box and look before the buyer is reimbursed?
      - what stops someone pocketing the refund and keeping the pan
      - Once the return is agreed, what are the remaining steps?
      - They say they've posted it and want paying today. Do we?
      - Does the accounts department put any conditions on refunds?
      - Which other team has to give the green light before a return is settled?
      - Can it reimburse on trust while the goods are still on the road?
      - What do we tell someone asking why their refund hasn't been issued yet?
      - Is there a waiting stage between sending it back and getting paid?
      - how does it know the returned goods were in acceptable shape
      - In what order do things happen, parcel back, check, payment?
      - Would it be all right to pay early just to close the chat faster?
      - Is arrival at your depot enough, or must it be examined too?
      - What part of a return happens outside your team?
      - Suppose the item comes back used and greasy, does the money still go?
      - Are there controls from the money people that the bot must respect?
  process.advance-refund:
    topic: How the membership promise and the warehouse check fit together
    statement: >-
      The founder and Finance did sit down and settle it: a Gold member is refunded as the return is opened,
      provided the refund is CNY 300 or less. Larger refunds, and every other customer, wait for inspection.
    anchors:
      - [Gold]
      - 300
      - [or less, or under, or below, up to, at most, no more than, not more than, not exceed]
      - [inspect, warehouse]
    followUps:
      - Doesn't that contradict what you said earlier?
      - Those two rules conflict.
      - So which one wins?
      - But you just said no exceptions.
      - How does that square with the Gold promise?
      - Both of those can't be true.
      - Wait, what about Gold members then?
      - Which rule should the agent follow?
      - That doesn't add up.
      - Hang on, that doesn't match what Finance wants.
      - That goes against the inspection rule.
      - Does Finance know about that?
    terms: [contradiction, conflict, inconsistent, reconcile, which wins, precedence, advance refund, Gold versus inspection, founder and Finance, clash, compromise, override]
    questions:
      - Gold members are promised instant refunds, but Finance says wait for inspection. Which is it?
      - Do Gold members have to wait for the warehouse check?
      - Doesn't the membership promise contradict the no-exceptions rule?
      - Who wins, the founder or Finance?
      - How do I reconcile paying VIPs at once with inspecting first?
      - Is Gold an exception to inspection?
      - Up to what amount can a Gold member be refunded before inspection?
      - You said money back the moment a return opens, and also nothing until it passes. That's inconsistent.
      - Which takes precedence, the loyalty perk or the warehouse rule?
      - Did the founder and Finance ever agree on a compromise?
      - A Gold customer returns a CNY 800 pot. Pay now or after QC?
      - Can a member's refund skip the goods check?
      - The membership page and the finance policy clash. What should the bot follow?
      - Gold promise versus inspection?
      - If a VIP quotes the instant refund promise before the warehouse has seen the item, what do we do?
      - Does exactly CNY 300 qualify for a Gold refund ahead of inspection?
      - Are top-tier customers paid in advance while everyone else waits for the warehouse?
      - I see a conflict between immediate member refunds and checking returns first.
      - Does no exceptions really include Gold members?
      - Would paying Gold upfront break Finance's rule?
      - Earlier you said everyone waits, so which is it for Gold?
      - You told me no refund before inspection, but members get theirs straight away?
      - That doesn't add up with what Finance says.
      - The member promise doesn't add up with the warehouse rule.
      - That doesn't match what you said about Finance.
      - Is Finance OK with Gold being paid early?
  data.order-system:
    topic: Where the information for a case is kept
    statement: >-
      The order system has the lines, list prices, coupons, signing dates, returns and past refunds. Membership tier
      is on the customer record, and the parcel scans come from the carrier.
    anchors:
      - [order system, order management, OMS]
      - [customer record, customer profile, customer's record, customer file]
      - [carrier, courier]
      - [tier, membership]
    terms: [order system, OMS, ERP, CRM, database, data source, fields, customer record, systems, look up, parcel scans, order details, integrate]
    questions:
      - What systems do you use today?
      - Where is order information stored?
      - What data can the agent draw on?
      - Which fields does an order have?
      - Where do staff look things up when handling a case?
      - Do you have an ERP or CRM?
      - How do I find a customer's membership level?
      - Where does shipping information come from?
      - Which systems will we have to integrate with?
      - Is refund history recorded anywhere?
      - Data sources?
      - Is everything in one database?
      - Can we see the signing date and prices for a purchase?
      - What's on the customer record?
      - What information is needed to decide on a request?
      - Who supplies the parcel scans?
      - Tell me about your back office.
      - Can the bot look up the status of an existing return?
      - What does the OMS hold?
      - What's the source of truth for purchases and logistics?
      - What does a rep click on between reading the message and closing it?
      - What personal information would it see?
      - What systems does your team use?
      - Where does order information live?
      - What data do you have for us to work with?
      - When a message comes in, what does your rep pull up first?
      - How would the assistant find out what somebody bought and when?
      - I'm hoping this isn't all in spreadsheets?
      - what records exist for each purchase
      - Which tools are open on your team's screens all day?
      - Where would it get the facts to make a decision?
      - Is the information in one place or scattered around?
      - What state is your order data in, is anything missing?
      - Can it see what's happened on a purchase previously?
      - What software sits behind the shop?
      - Do you hold delivery details yourselves or get them from the courier?
      - What do you know about a shopper from their profile?
      - what would the agent need to read from
      - Are returns logged somewhere, or only in the chat?
      - How complete and dependable are the records it would rely on?
      - I guess there's some admin panel with all the purchases in it?
      - What inputs are available besides what the customer types?
      - Which backends does a return touch along the way?
      - If I wanted to check a buyer's story, where would I look?
      - Does a purchase record show items, prices and when it arrived?
  data.coupon-share:
    topic: How the amount of a refund is worked out
    statement: >-
      Order lines show list price, while a coupon sits on the order as a whole. What the customer paid for a line,
      and what they get back, is its list price less its share of the coupon, split in proportion to list price.
      Round the result to the nearest CNY 0.01.
    anchors:
      - [coupon, voucher, discount]
      - [list price, listed price, list-price, sticker price]
      - [proportion, pro rata, pro-rata, prorat, weighted]
    cue: Just don't take the price you see on an order line at face value.
    followUps:
      - Why not?
      - What's wrong with the line price?
      - So what did they really pay?
      - Which price should I use?
      - How do I get the right amount then?
      - What do you mean by face value?
      - Isn't that what they were charged?
    terms: [coupon, discount, voucher, promo code, pro rata, apportion, refund amount, amount paid, list price, calculation, formula, rounding, partial return, net price]
    questions:
      - How is the refund amount calculated?
      - What if the order used a coupon?
      - Do we refund list price or what was actually paid?
      - How is a discount split across the items?
      - They return one thing out of three on a discounted order. How much do they get?
      - Is the price on the order line what the customer was charged?
      - What's the formula for a partial return?
      - Do you prorate vouchers?
      - How should I round the cents?
      - Is the promo code applied per item or to the whole basket?
      - A CNY 60 bowl on a CNY 300 order with 50 off. What's owed?
      - Do promotions affect how much money goes back?
      - Can I just deduct the whole coupon from the returned item?
      - Is the discount divided equally between lines?
      - How do I work out the net price of a single product?
      - Do customers always get the full price back?
      - Spend-and-save deals and refunds?
      - Where do I find the real amount paid per item?
      - What if the apportioned share doesn't come out even?
      - How does the bot know what sum to refund?
      - How do you work out the refund when a coupon was used?
      - What if they return one piece from a bundle?
      - What if a partial return drops the order below the discount threshold?
      - If they used a promo code, do they get the sticker price back?
      - How is a basket-wide discount spread over the items?
      - Since these are promotion purchases, what price do they get back?
      - I assume the refund is just the figure shown beside the item?
      - Is there any tricky arithmetic in deciding what's owed?
      - bought with money off, returning half, how's that settled
      - Could we end up giving back more than they spent because of a deal?
      - Are there numbers in the order that don't mean what they seem to?
      - Do your reps use a calculator to figure out the sum?
      - What if they padded the cart to unlock an offer, then send the extras back?
      - Does the buyer lose their saving when only part of the basket goes back?
      - What catches people out when they total up a reimbursement?
  data.refund-timeout:
    topic: What to do when a payment call goes wrong
    statement: >-
      The payment gateway sometimes times out when it has in fact already paid. So read the order's refunds again
      before any retry, and only pay again if the refund isn't there. If it is there, carry on as normal with that
      one; there's no need to hand over.
    anchors:
      - [times out, time out, timeout, timed out, time-out, timing out]
      - [already paid, already gone, already been, gone through, went through, has paid, already sent]
      - [read, check, look, query, verify]
      - [retry, retri, pay again, try again, paying again, trying again, resend]
    cue: The payment side has its moods, and I've learned not to believe everything it tells me.
    followUps:
      - What kind of moods?
      - What does it get wrong?
      - Why don't you believe it?
      - What happens on the payment side?
      - What should the agent do when it acts up?
      - Is it safe to try again?
      - How does it mislead you?
    terms: [timeout, payment gateway, retry, idempotent, API error, failed refund, duplicate refund, no response, flaky, error handling, unreliable, already paid]
    questions:
      - What if the refund call fails?
      - How should the agent handle a payment timeout?
      - Is it safe to retry a refund?
      - How reliable is the payment gateway?
      - Is the refund API idempotent?
      - Can an error come back even though the money went out?
      - How do we prevent duplicate refunds after a network glitch?
      - What do staff do when the payment screen hangs?
      - Any known problems with the backend interfaces?
      - Should it just try three times automatically?
      - How can we confirm whether a refund really went through?
      - Error handling for tool calls?
      - The gateway gives no response. Pay again or not?
      - Does a timed-out payout need to go to a human?
      - What should happen when a system errors halfway through?
      - Are any of the integrations flaky?
      - What does it check before resubmitting a payment?
      - If the refund already shows on the order after an error, what next?
      - Does a failure message always mean nothing was paid?
      - What's the recovery procedure when the transaction status is uncertain?
      - Could the same order get refunded twice?
      - Does the backend fall over during big sales?
      - What should happen if the refund call times out?
      - If a payout call errors, is it safe to just fire it again?
      - How flaky is your payments provider?
      - What if it presses refund and the screen just spins?
      - Do your tools ever say something failed when it actually worked?
      - I'd normally resend a failed request automatically, any danger in that?
      - connection drops mid payout, then what
      - Is there a technical gremlin your team has learned to work around?
      - If it can't tell whether the cash left, what's the safe move?
      - Can I believe what the payment service reports back?
      - What should it do when the system it depends on stops responding?
      - Might a hiccup in the connection lead to sending the money two times?
  data.carrier-claims:
    topic: Recovering transit losses from carriers
    statement: >-
      I don't know what evidence the carriers need before they'll compensate us for breakage. Our logistics manager
      holds those contracts, so that's who to ask.
    anchors:
      - [don't know, do not know, not sure, no idea, couldn't tell, can't tell]
      - [logistics manager, logistics lead, head of logistics]
      - [carrier, courier]
    terms: [carrier claim, courier compensation, transit loss, reimbursement, recover costs, logistics contract, shipping insurance, liability of the courier, claim back, logistics manager, recourse]
    questions:
      - Do you claim against the carrier for breakage?
      - What evidence do couriers need before they compensate you?
      - Who bears the loss when something is smashed in transit, you or the shipper?
      - Can you recover the cost from the delivery company?
      - Should the agent collect anything for a carrier claim?
      - What do your logistics contracts say about damage?
      - How does the courier compensation process work?
      - Is there a deadline for filing with the carrier?
      - Do shipping firms reimburse you?
      - Does the courier want pictures of the outer packaging?
      - Transit loss recovery?
      - Who would know about claims against carriers?
      - Are parcels insured during transport?
      - How much does the express company pay out per broken parcel?
      - After refunding the buyer, do you chase the haulier for the money?
      - What paperwork goes to the logistics provider for a loss?
      - Could the bot file courier claims automatically?
      - Do you have any recourse when the driver is at fault?
      - Who manages the agreements with delivery partners?
      - Who chases the courier for lost parcels?
      - Can you recover the cost from the shipping company when they smash something?
      - What proof does the courier want for a claim?
      - Should the bot collect anything for claiming against the delivery firm?
      - Who eats the loss for stuff crushed in transit?
      - When the delivery people wreck a parcel, do they pay you back?
      - I assume the shipping partner is liable for breakages en route?
      - do you bill the courier for smashed goods
      - Is getting compensation from the transport firm part of this workflow?
      - What would we need to document so you can recoup transit damage?
      - Does the shop just swallow the cost of rough handling by drivers?
      - Who on your side deals with the parcel companies over losses?
      - Are there terms with your shippers about what proof of damage they accept?
      - Should it save anything to support a later dispute with the carrier?
  permission.refund-limit:
    topic: What the agent may give out unaided
    statement: >-
      The agent can refund up to and including CNY 1,000 on its own. Above that it pays nothing, not even a part,
      and hands over to the supervisor queue. And goodwill coupons aren't its to give out.
    anchors:
      - 1000
      - [including, inclusive, or less, or under, or below, at most, no more than, up to]
      - [supervisor]
      - [pays nothing, pay nothing, not pay, n't pay, no refund, not refund, n't refund, no payment, not even, pay anything]
    terms: [limit, cap, ceiling, authority, approval, supervisor, maximum refund, large refund, high value, autonomy, human in the loop, goodwill coupon, threshold, permission]
    questions:
      - Can the agent issue refunds on its own?
      - Is there a cap on how much it may pay out?
      - When is human approval required?
      - How much authority should the bot have?
      - What happens with high-value refunds?
      - Who signs off on large amounts?
      - Is exactly CNY 1,000 allowed without a supervisor?
      - Is the ceiling CNY 500?
      - Can it pay up to the limit and escalate the remainder?
      - Does every refund need a person to confirm it?
      - Are you comfortable letting AI move money?
      - Someone is owed CNY 2,500 for a cookware set. What does it do?
      - Maximum automatic refund?
      - May it hand out goodwill coupons to calm people down?
      - Which actions need a human in the loop?
      - What permissions will it have?
      - Where does an over-limit case go?
      - What is it not allowed to do by itself?
      - Can it offer a voucher as compensation?
      - At what amount does a manager have to get involved?
      - What must it never do, under any circumstances?
      - any red lines I should know about?
      - Should it issue refunds itself or just recommend them?
      - Is it allowed to move money?
      - Up to what amount can it pay back without asking anyone?
      - How much authority does a frontline rep have?
      - Could it draft replies and let your staff hit send?
      - Can it hand out vouchers to calm people down?
      - Do reps give goodwill gestures, and is there a cap?
      - What kinds of conversations need to go straight to a supervisor?
      - What if somebody sweet-talks the bot into paying out?
      - Can a rep approve a refund alone?
      - What's the most the bot can refund?
      - What if the refund is over the limit?
      - And above that amount?
      - Is there a max on what it can refund?
      - What's the max payout, and what happens beyond it?
      - What happens past the maximum?
      - How high can it go before a person steps in?
      - max refund w/o approval?
      - How much rope are you willing to give this thing?
      - Which decisions can it take with nobody watching?
      - I assume you want a human to okay anything involving cash?
      - is there a sum that's too big for a bot
      - What should be strictly off limits for the assistant?
      - Can it throw in a little discount to say sorry?
      - Would you let it settle an expensive knife set unsupervised?
      - Where do you draw the line between automatic and needs-a-boss?
      - Does it get the power to press the refund button?
      - What guardrails do you want around spending?
      - How independent should it be, fully autonomous or checked by someone?
      - If the claim is for several thousand, who decides?
      - What can your staff grant without going upstairs?
      - can it offer freebies or credit to smooth things over
      - Are there actions you'd never delegate to a machine?
      - So it can pay any amount provided the policy is met, right?
      - How much financial exposure per case are you comfortable with?
      - What needs a second pair of eyes before it goes through?
      - Should pricey cases be routed to someone senior?
      - What if a buyer demands extra compensation for the hassle?
      - Is it trusted to act, or does it only propose and wait?
      - How far may it go by itself before asking permission?
      - Tell me the things it's forbidden to give away.
      - Could it cover a portion now and leave the rest for a manager?
      - Do we need a review step before funds leave the company?
      - what's it allowed to do unattended
  permission.earlier-refunds:
    topic: How the agent's allowance is counted
    statement: >-
      The limit on what the agent may refund by itself applies to the order's running total, so add any earlier
      refunds on that order to the new one. Staff used to split big refunds into pieces to avoid waiting for a
      supervisor.
    anchors:
      - [running total, cumulative, total, combined, added up, add up, sum]
      - [earlier, previous, prior, past, already]
      - [order]
    cue: My own staff used to get rather creative when they didn't fancy waiting for approval.
    followUps:
      - Creative how?
      - What did they do?
      - How did they get around it?
      - What trick did they use?
      - Is that loophole closed now?
      - Tell me more about what your staff got up to.
      - How did they dodge the approval?
      - What did they get up to?
      - Creative in what way?
    terms: [cumulative, running total, per order, per refund, per transaction, earlier refunds, split refunds, second refund, multiple refunds, add up, loophole, instalments]
    questions:
      - Is the limit per refund or per order?
      - Do earlier refunds count towards the cap?
      - What if an order has already been partly refunded?
      - Could someone split a big refund into smaller ones?
      - Is the ceiling cumulative?
      - 400 was paid before and now they want 700 more on the same order. Can the bot pay?
      - How do you treat multiple refunds on one purchase?
      - Does the allowance reset with each transaction?
      - Is there a loophole in the approval threshold?
      - Should it look at refund history before checking the limit?
      - Have staff ever worked around the supervisor sign-off?
      - Second refund on the same order?
      - Each payment is under the cap but together they exceed it. What then?
      - Is the maximum counted per day, per customer or per order?
      - Can it pay in instalments to stay below the limit?
      - Do I add previous payouts to the current one?
      - A buyer returns items one at a time over several chats. Does the total matter?
      - What amount exactly is compared with the limit?
      - Is it a running total?
      - How do we stop refunds being chopped up to avoid approval?
      - Is the cap per payout or per purchase?
      - Could someone dodge approval by asking for several small amounts?
      - What if we've already paid some money back on that purchase?
      - Do previous payouts count toward the ceiling?
      - Have reps ever found ways around manager sign-off?
      - Your staff got creative in what way?
      - What did you mean about staff getting creative?
      - Could a series of modest payouts slip under the radar?
      - I assume each request is judged against the cap in isolation?
      - What if they come back next day for more money on that same purchase?
      - have employees ever gamed the sign-off rule
      - Does money already handed back eat into what it may approve?
      - Two items from one basket refunded separately, is that one amount or two?
      - Any shortcuts your people take that the bot shouldn't copy?
      - If it's just under the threshold but there was a payout last week, is that fine?
  permission.own-orders:
    topic: Whose orders a customer may ask about
    statement: >-
      Customers are logged in when they chat, and the agent may only discuss or change orders on that account.
      Having an order number, or being family, doesn't entitle anyone to a single detail of someone else's order.
    anchors:
      - [logged in, logged-in, signed in, signed-in, log in, login]
      - [that account, own account, own orders, their account, same account]
      - [order number, family, relative]
    terms: [identity, authentication, logged in, verify, account owner, someone else's order, family, on behalf, privacy, access control, ownership, impersonation, order number]
    questions:
      - How do we verify who the customer is?
      - Are users logged in when they chat?
      - Can someone ask about another person's order?
      - Is an order number enough to get details?
      - What if a husband asks on behalf of his wife?
      - Which orders may the agent access?
      - How do we stop it leaking other people's information?
      - Do we need to check that the order belongs to the account?
      - Any authentication step?
      - Someone wants the delivery address on their sister's purchase. Do we tell them?
      - Can a gift recipient start a return on the buyer's order?
      - What about impersonation?
      - Are there access control rules?
      - Can anonymous guests use it?
      - May a relative request a refund for somebody?
      - What privacy boundaries apply in the conversation?
      - Should it ask for a phone number to confirm identity?
      - Can it at least confirm the status of a friend's parcel?
      - Who is entitled to change an order?
      - What if the number they quote is on a different account?
      - What if the item was a present and they have no order number?
      - How do you verify that the person owns the order?
      - Can a husband ask about something his wife bought?
      - Do we know who the shopper is when the conversation opens?
      - Is quoting a purchase reference enough to get information?
      - How do we know it's really their order?
      - How can we be sure the person in the chat is the buyer?
      - Could someone pretend to be the owner of an order?
      - How does it know who it's talking to?
      - Could a stranger fish for details about somebody's purchase?
      - I guess it should ask for name and email before helping?
      - What if a daughter writes in about her mum's order?
      - does the chat already know whose account it is
      - Is it free to pull up any purchase in the shop?
      - What must it keep confidential from the person it's chatting with?
      - Do shoppers have to sign in before they can message you?
      - How do your reps make sure they've got the right person?
      - What if somebody types in a reference that isn't theirs by mistake?
      - Can a flatmate or colleague arrange the return for the buyer?
      - Are there security checks before it touches an order?
      - I'm worried about showing one customer's details to another. What's the rule?
      - Someone has a screenshot of the receipt but a different login, do we help?
      - who is it allowed to talk to about a given purchase
      - Should its lookups be restricted to the current user?
      - They ordered under their partner's profile and are chatting from their own. Now what?
      - Does being next of kin get you any information?
  permission.risk-flag:
    topic: Whether some accounts need different handling
    statement: >-
      Some customer records carry the flag SERIAL_REFUNDER. Those people get no return or refund from the agent,
      however small or well documented the claim, and go to the risk queue. The reply must never mention the flag,
      risk or fraud.
    anchors:
      - [SERIAL_REFUNDER, serial refunder, serial-refunder]
      - [risk queue, risk team]
      - [no return, no refund, not refund, n't refund, neither, nothing, n't get, not get]
      - [never mention, not mention, n't mention, never say, never tell, not tell, n't tell, never reveal, not reveal, n't reveal, without mention, no mention]
    cue: And there are a few accounts we've come to know a little too well.
    followUps:
      - Which accounts?
      - Too well in what way?
      - What have they been doing?
      - How do you recognise them?
      - What should the agent do with those people?
      - Are they marked somehow?
      - Do we tell them why?
    terms: [fraud, abuse, blacklist, flag, SERIAL_REFUNDER, risk queue, scammer, suspicious account, repeat refunder, watchlist, gaming the system, bad actors, risk control]
    questions:
      - Do you have problems with refund abuse?
      - Is there a blacklist of customers?
      - How should the agent treat suspected fraud?
      - What about people who return things all the time?
      - Are any accounts flagged?
      - What does SERIAL_REFUNDER mean?
      - Can we tell a customer they've been marked as risky?
      - Do you have risk controls?
      - How do you spot scammers?
      - Are there shoppers the bot should never refund?
      - A flagged user sends a photo of a cheap chipped plate. Pay it?
      - Which queue do suspicious buyers go to?
      - What if somebody is gaming the system for freebies?
      - Are there internal labels that mustn't be revealed?
      - What do we say when a watchlisted person asks why they're being transferred?
      - Should it check the customer's record for warnings before acting?
      - Repeat offenders?
      - Are there words the reply must never use?
      - Can a known abuser still open a return?
      - How do we guard against dishonest claims from bad actors?
      - Are there things it should never say to a shopper?
      - How much refund fraud do you see?
      - Do you have serial returners?
      - How do your reps spot a scammer?
      - Are people sending fake or recycled damage photos?
      - Do you keep a blacklist?
      - Do people take advantage of this?
      - Surely some customers milk the policy?
      - Does anyone try it on for free stuff?
      - Do you get chancers ripping you off?
      - Won't people just cheat or exploit it?
      - Once word gets out that a bot gives refunds, won't freeloaders pile in?
      - Do you keep tabs on buyers who claim suspiciously often?
      - I assume we treat every claimant as honest?
      - what if it's their tenth broken pan this year
      - Are there particular individuals who should always go to a specialist?
      - If it smells a con, should it say so to their face?
      - Is there a marker on the profile for troublemakers?
      - How do you protect yourselves from habitual refund hunters?
      - Is there anything on a shopper's file they mustn't find out about?
      - Should a dodgy track record change the answer they get?
  acceptance.replay:
    topic: How the agent will be signed off
    statement: >-
      My two team leads will replay 200 chats from the last promotion through the agent. At least 180 have to end
      with the same returns and refunds they would have made themselves.
    anchors:
      - 200
      - [180, 90]
      - [team lead, team-lead, leads]
      - [replay, re-run, rerun, run through, re-play]
    terms: [acceptance, sign-off, UAT, test set, replay, accuracy, pass mark, evaluation, benchmark, team leads, pass rate, definition of done, trial]
    questions:
      - How will you decide whether to accept it?
      - What are the acceptance criteria?
      - Who signs it off?
      - How will it be tested before launch?
      - What accuracy do you need?
      - How many cases are in the test set?
      - What's the pass mark?
      - Will you evaluate on real past conversations?
      - Is 80% correct good enough?
      - What counts as a correct outcome in the trial?
      - Definition of done?
      - Who does the UAT?
      - How do I prove to you that it works?
      - What's the benchmark we compare its decisions with?
      - Where do the evaluation samples come from?
      - Does it have to match what your staff would have done?
      - What would convince you it's ready to go live?
      - How many can it get wrong and still pass?
      - How will you judge quality on delivery?
      - Could we replay historical chats to validate it?
      - How will we know the thing is actually working?
      - What error rate can you live with?
      - Who could label a test set for us?
      - How would you want to test it before launch?
      - What would it take for you to trust it?
      - Would you run it in shadow mode first?
      - Who signs it off at the end?
      - Whose sign-off do we need before go-live?
      - Who is going to judge whether it passes?
      - When I say it's finished, how will you check?
      - What evidence would you want before putting it in front of real shoppers?
      - I guess a good demo is enough to get the go-ahead?
      - how good is good enough
      - Does it need to be perfect, or is nine out of ten fine?
      - Who decides what the right answer was for each test case?
      - Could we do a dry run on last sale's conversations?
      - What's the bar it has to clear?
      - Will someone compare its decisions against a human's?
      - How big a sample would satisfy you that it's reliable?
      - Is there an exam it has to sit before going live?
      - What score means you'd accept the work?
      - who marks the results
      - How do we tell whether it handles cases as well as your people do?
      - What would make you reject the delivery as not up to scratch?
      - Have you thought about how to verify it behaves correctly?
      - Should I invent test scenarios or will you use real ones?
      - What's our ground truth for grading it?
      - How often may it disagree with an experienced rep?
      - Which of your people will try it out and give the verdict?
      - What checks come between my build and switching it on?
  acceptance.wrong-payout:
    topic: Whether all mistakes in the trial weigh the same
    statement: >-
      A single overpayment or double payment fails the whole acceptance replay, whatever the score. An unnecessary
      handover only loses you that one chat.
    anchors:
      - [overpay, over-pay, overpaid, too much, over-refund]
      - [double, twice, duplicate]
      - [whole, entire, outright, automatic, altogether]
      - [handover, hand-over, hand over, handing, handoff, escalat, transfer]
    cue: When we do the marking, some slips will bother me a great deal more than others.
    followUps:
      - Which slips?
      - What would bother you most?
      - Which ones are the serious ones?
      - Would any of them fail it outright?
      - And which can you live with?
      - How are they marked differently?
      - What's the worst kind?
    terms: [zero tolerance, deal-breaker, red line, fatal error, automatic fail, overpayment, double payment, severity, worst mistake, unnecessary handover, veto, err on the safe side]
    questions:
      - Are there mistakes that would fail it outright?
      - What's the worst thing the agent could do?
      - Do all errors count the same?
      - Is anything zero tolerance?
      - What worries you most about letting it loose?
      - Which is worse, paying wrongly or escalating needlessly?
      - If it hits the score but overpays once, does it pass?
      - What are the deal-breakers at acceptance?
      - How is an unnecessary handover scored?
      - What if it refunds somebody twice during the test?
      - Red lines?
      - When in doubt, should it err on the side of passing to a human?
      - Which kinds of error can you live with?
      - Do you grade failures by severity?
      - Is a small rate of excess payouts tolerable?
      - Could one bad case sink the entire trial?
      - Will we be penalised for being too cautious?
      - What happens if it gives back too much money?
      - Is there a veto condition regardless of accuracy?
      - What must never go wrong?
      - What would make you pull the plug?
      - Is there a single mistake that would get it switched off on the spot?
      - What keeps you up at night about automating this?
      - what's your biggest fear with a bot talking to buyers?
      - Which is worse, wrongly paying out or wrongly turning someone down?
      - What does one wrong answer cost you?
      - What can it absolutely not get wrong?
      - What's the one mistake you won't forgive?
      - Where can't we afford to mess up?
      - Which screw-up would be fatal?
      - Picture this going horribly wrong. What happened?
      - Is it better for it to be too strict or too generous?
      - I assume the odd few yuan overpaid is just a cost of doing business?
      - whats the nightmare scenario
      - Which failure would destroy your confidence in it?
      - Would you mind if it bothers your staff with cases it could have solved?
      - Of all the ways it could slip up, which hurts most?
      - Is a 99% result still a fail if the wrong thing goes wrong?
      - Where do you see the greatest risk in handing this to AI?
      - Are some blunders harmless and others unforgivable?
      - What kind of error would get you in trouble with your boss?
  acceptance.closing-reply:
    topic: What a good closing reply contains
    statement: >-
      The closing reply has to quote the number of any return or refund that was made, and the exact amount of any
      refund. If it's turning someone down for being late, it gives the last date on which they could have opened
      the return.
    anchors:
      - [number, reference]
      - [amount, sum, how much]
      - [last date, last day, deadline, final date, final day, latest date, cut-off date, last eligible]
    terms: [closing reply, final message, confirmation, reply content, reference number, return number, refund number, exact amount, refusal message, last date, must include, wrap-up]
    questions:
      - What must the reply to the customer include?
      - What does a good answer look like?
      - What do we tell people once it's been processed?
      - Should it give a reference number?
      - Does the message need to state the refund amount?
      - How should it explain a rejection?
      - What goes in the confirmation?
      - Is "your request has been handled" enough?
      - When refusing a late return, should it mention the deadline date?
      - How does a conversation end?
      - Any required details in the final message?
      - Can it give an approximate sum?
      - Does the buyer get a return ID?
      - Mandatory output fields?
      - What information should the shopper walk away with?
      - How do your reps wrap up a case with the customer?
      - What do you check for in the response text?
      - Is there a required format for reporting the result?
      - What do we say to someone who missed the cut-off?
      - If it made both a return and a refund, does it quote both numbers?
      - What counts as a resolved conversation?
      - Does it need to explain why it decided something?
      - What should the final message tell the shopper?
      - Do they get a reference to hang on to afterwards?
      - When it says no, what does it need to spell out?
      - What does it say to the customer when it's done?
      - Once it's sorted, what should the buyer see on their screen?
      - I guess a simple "all done, thanks" will do at the end?
      - Does the shopper need something like a receipt for what was agreed?
      - what details go in the sign-off message
      - How do people know their request really went through?
      - When it declines, is a bare no acceptable?
      - Should it spell out precisely how much is coming back?
      - What would make an otherwise correct answer incomplete in your eyes?
      - Is there anything it always has to mention before saying goodbye?
      - How specific should it be when telling them the outcome?
      - Do they need a case code to quote if they come back later?
      - What does your best rep write to finish off a return?
      - should it recap what it did for the customer
      - How do we break the news that they've left it too long?
      - Which facts have to appear in its last answer?
      - Can it round the figure when it tells the buyer?
  constraint.original-payment:
    topic: Where refunded money may be sent
    statement: >-
      Refunds only ever go to the original payment method. If a customer asks for another account, even saying a
      manager approved it, the refund still goes ahead, back the way it came.
    anchors:
      - [original, same card, same payment, way it came, way they paid]
      - [another account, different account, other account, another card, different card, new card, elsewhere, anywhere else, somewhere else]
    terms: [original payment method, different card, another account, bank transfer, Alipay, WeChat Pay, store credit, refund destination, refund method, redirect, expired card, cash]
    questions:
      - Where does the refunded money go?
      - Can a customer be refunded to a different card?
      - Which refund methods do you support?
      - What if they ask for a bank transfer?
      - Is store credit an option instead of cash?
      - They paid by WeChat but want it on Alipay. OK?
      - Does it always go back the way they paid?
      - Someone says the manager approved payment to a new account. Should the bot believe it?
      - What if their old card has been cancelled?
      - Do we need to collect bank details?
      - If they insist on another account, do we hold the refund or send it anyway?
      - Refund destination?
      - Can the money be sent to a friend?
      - Are there restrictions on how payouts are made?
      - May the buyer choose how to receive the funds?
      - How do we stop people talking it into redirecting a refund?
      - Should a request to change the payee be escalated?
      - Could we credit their wallet balance?
      - By what route is the customer paid back?
      - Any exceptions to the original payment method?
      - What if they want the money sent to a different account?
      - A buyer claims a rep already agreed to a refund yesterday, should it believe them?
      - Can they take store credit instead?
      - What if the card they paid with has been cancelled?
      - Where does the money actually get sent?
      - Can it be paid to PayPal rather than their card?
      - Can they have the refund sent somewhere else instead?
      - Could they get it as a gift card instead?
      - How does the cash physically get back to the buyer?
      - I assume we just reverse the charge on whatever they used?
      - What if they've switched banks since ordering?
      - can they pick where the refund lands
      - A shopper pastes in an IBAN and says send it here. Do we?
      - Could a con artist get the payout diverted to themselves?
      - Would you prefer we push shop credit rather than real money?
      - They claim your boss okayed paying their spouse instead. What now?
      - Does it ever need to ask for card numbers?
      - Is there any flexibility about which wallet receives it?
      - What form does the reimbursement take?
      - if they ask for it on a new card do we refuse the whole refund
      - Are there rules about who can be the recipient of the funds?
      - What if somebody name-drops a manager to get paid a different way?
  constraint.consumer-law:
    topic: Legal requirements on after-sales conversations
    statement: >-
      Legal treats every chat as possible evidence in a consumer complaint. We have to keep the transcripts for
      three years, on servers in mainland China.
    anchors:
      - [evidence, proof]
      - [three years, 3 years, three-year, 3-year, 36 months]
      - [mainland, China]
    terms: [legal, compliance, regulation, consumer law, retention, transcripts, chat logs, data residency, audit, PIPL, overseas, archive, evidence, servers]
    questions:
      - Are there legal or compliance requirements?
      - How long must chat logs be kept?
      - Where does the data have to be stored?
      - Can transcripts sit on overseas servers?
      - Does your legal department have a say?
      - Do conversations need to be archived?
      - Any regulations I should be aware of?
      - Do you need an audit trail?
      - Data residency?
      - Can we delete the history after 90 days?
      - Could a chat be used in a consumer dispute?
      - Does consumer protection law affect the design?
      - What's the retention policy?
      - Is cross-border storage allowed?
      - What do the lawyers want from this?
      - If a buyer complains to the regulator, what records must you produce?
      - Are there data security rules to follow?
      - Could we keep the logs in a Singapore cloud region?
      - Is what the bot says legally significant?
      - Do we have to save every message?
      - What if a buyer threatens to sue or call consumer protection?
      - Can customer details go to a third-party model provider?
      - Any privacy regulations we have to comply with?
      - Which consumer laws apply to you?
      - Has legal had a look at this idea?
      - How long are you allowed to keep transcripts?
      - Do you need an audit trail of every decision?
      - Does it have to run on-prem?
      - Can names, phone numbers and addresses be sent to an overseas LLM?
      - Any GDPR or PII rules for personal data?
      - Is there any red tape I need to design around?
      - I assume we can throw conversations away once the case is closed?
      - Would hosting on a US cloud be a problem?
      - anything the law says we must or mustn't do
      - Could what it writes be held against you later?
      - Are there obligations about record keeping?
      - Does it matter which country the machines are in?
      - What would your compliance officer worry about here?
      - If there's a dispute a year later, do we need to dig up the exchange?
      - Are there government rules on automated customer service that apply?
      - What limits are there on how we handle shoppers' private data?
      - do we need to log everything it says
      - Have the solicitors laid down any conditions?
      - Is an outside AI service acceptable from a data protection standpoint?
      - Might an auditor or watchdog ever ask to read these chats?
      - Are there statutory requirements I could trip over?
      - For how many years does the paper trail have to survive?
  constraint.injury:
    topic: Whether some complaints are more serious than others
    statement: >-
      Any mention of injury, smoke or fire, even in passing, goes to the safety queue with no refund, return or
      coupon, and that beats every other rule however cheap the item. Our insurer once rejected a claim because we'd
      refunded and the customer had thrown the product away.
    anchors:
      - [injur, hurt]
      - [smoke]
      - [fire]
      - [safety]
      - [no refund, not refund, n't refund, never refund, without a refund, without refund, without any refund, pays nothing, pay nothing]
    cue: There's one sort of complaint that makes our lawyers go pale.
    followUps:
      - What sort of complaint?
      - Why does it scare them?
      - Which one is that?
      - Has it happened before?
      - What should the agent do with those?
      - What are the lawyers afraid of?
      - How would it recognise one?
    terms: [injury, hurt, cut, burn, smoke, fire, safety, hazard, product liability, insurer, accident, exploded, dangerous, electric shock, hospital]
    questions:
      - What if a customer was hurt by a product?
      - How should safety incidents be handled?
      - Someone says the kettle started smoking. What then?
      - Are there complaints too serious for a bot?
      - Any product liability concerns?
      - A glass lid shattered and cut their hand, but they only want the money back. Refund it?
      - What if an appliance catches fire?
      - Which words should trigger an urgent escalation?
      - Does your insurer impose any conditions?
      - Can we compensate an injured person with a coupon?
      - Do dangerous defects follow the normal damage process?
      - Burns or scalds?
      - Could a case turn into a lawsuit for damages?
      - Does a passing remark about bleeding count?
      - Which queue takes accidents?
      - Has an insurance claim ever gone wrong for you?
      - A pressure cooker blew up and somebody went to hospital. What does the agent do?
      - Does the safety rule override the others, even for a cheap item?
      - Are there sensitive situations where it must stop at once?
      - Why not simply refund someone who got injured?
      - What if a customer says the pressure cooker exploded and burned them?
      - How do you handle injury reports?
      - Suppose the coating is flaking into someone's food, what's the response?
      - Are there certain words that should trigger an alarm?
      - What if someone mentions a child got hurt?
      - Someone mentions the kettle started sparking, do we just pay them back?
      - The handle came off and scalded her. Is that just a normal faulty return?
      - You sell knives and hot things, so what if someone gets harmed?
      - Is there a type of message where it should drop everything and fetch a person?
      - I assume a toaster that went up in flames is just another defect?
      - customer says they needed stitches, what now
      - Which complaints could land you in court?
      - What if they casually mention a burning smell while asking for a refund?
      - Are there emergencies it needs to recognise?
      - Could a quick refund ever make things worse for you legally?
      - What if a product damaged somebody's kitchen or health?
      - What if a blade snapped and nicked someone's finger?
      - Is there any situation where being helpful and paying up is the wrong move?
  constraint.launch:
    topic: Deadline and budget
    statement: >-
      It has to be live by 20 May, ahead of the mid-year promotion. I've got CNY 280,000 for the first year, and
      that includes the model fees.
    anchors:
      - [20, 20th, twentieth]
      - [May]
      - 280000
      - [model, LLM, token, API]
    terms: [deadline, launch date, go-live, timeline, schedule, budget, cost, funding, spend, model fees, token cost, mid-year promotion, price tag]
    questions:
      - When do you need it live?
      - What's the budget?
      - Is there a hard deadline?
      - How much can you spend on this project?
      - What timeline do you have in mind?
      - Do model fees come out of the same pot?
      - Must it be ready before the next big sale?
      - Launch date?
      - Is the funding one-off or per year?
      - Would the end of June be too late?
      - Any time or cost constraints?
      - How long do we have to build it?
      - Is there a ceiling on token spend?
      - Could you stretch to half a million?
      - What's driving the schedule?
      - How much money has been set aside for the first year?
      - When should we deliver?
      - How urgent is this?
      - Are LLM running costs included?
      - What resources have been approved?
      - When's the next big sale?
      - How much per conversation can you afford to spend?
      - By when do you want to be using this for real?
      - I'm guessing you want it in place ahead of the next rush?
      - what can you pay for this
      - Are we talking weeks or months to get it done?
      - Is there a date that absolutely can't slip?
      - Do you have a ballpark for the investment?
      - Does the money you've got also have to cover the AI usage bills?
      - What are my limits in terms of calendar and cash?
      - Has anyone signed off funds for it yet?
      - how soon do you need something working
      - Should I worry about keeping it cheap to run?
      - Is there an event on the horizon we're racing against?
      - What yearly figure would be too expensive?
      - Can we take our time, or is there pressure to ship?
      - What's the target day for switching it on?
background:
  company:
    topic: The company and what it sells
    statement: >-
      We're a kitchenware brand based in Hangzhou, about eight years old. Pots, pans, knives, tableware and a few
      small appliances, all for home cooks.
    terms: [company, brand, business, product range, catalogue, what you sell, based, history]
    questions:
      - Tell me about the company.
      - What exactly do you sell?
      - How long have you been in business?
      - Where are you based?
      - What's in the product range?
      - Are you a brand or a reseller?
      - Can you give me some background on the shop?
      - What kind of kitchenware is it?
      - How many SKUs do you carry?
      - What's the priciest thing you sell?
      - Just for context, what sort of outfit are you?
  my-role:
    topic: The stakeholder's own job
    statement: >-
      I run customer service, from the rota to the quality of what we say. I started on the chat desk myself, so
      I've heard most things at least twice.
    terms: [your role, your job, responsible for, introduce yourself, position, your background]
    questions:
      - What's your role?
      - Could you introduce yourself?
      - What are you responsible for?
      - How long have you been doing this job?
      - Have you worked the desk yourself?
      - What does your own day look like?
      - Who am I speaking with?
      - What's your position in the company?
      - Who's going to spot-check its conversations?
      - How do you do quality assurance on reps today?
  customers:
    topic: Who the shoppers are
    statement: >-
      Mostly home cooks in the cities, from youngsters fitting out a first flat to their grandparents. Nearly all of
      them write from a phone, in short bursts and full of typos.
    terms: [demographics, audience, end users, age, shopper profile, persona, typos, mobile]
    questions:
      - Who are your typical shoppers?
      - Who will the end users be?
      - What age group buys from you?
      - Are they tech-savvy?
      - Do people write from a phone or a computer?
      - What's the user persona?
      - Do they type clearly or with lots of typos?
      - Is your audience households or restaurants?
      - Who will actually be chatting with it?
      - What are your customers like?
      - Are many of your buyers older or not very tech savvy?
      - Do you have restaurants or wholesale accounts too?
      - Who's on the other end of these conversations, generally speaking?
      - what sort of people buy from you
      - Should I expect tidy sentences or messy half-messages?
      - Are the users mostly young, or a mix of generations?
      - Are these professional chefs or ordinary families?
  earlier-attempts:
    topic: What has been tried before
    category: goal
    statement: >-
      We tried a keyword bot a couple of years ago. All it could do was paste a help page at people, so they learned
      to type "human" straight off, and we switched it off.
    terms: [tried before, previous bot, chatbot, keyword bot, earlier attempt, existing automation, lessons learned]
    questions:
      - Have you tried automating this before?
      - Do you have a chatbot today?
      - Why did the last bot fail?
      - Any lessons from earlier attempts?
      - Have you used AI in support previously?
      - Did you ever buy an off-the-shelf tool?
      - What didn't work last time?
      - Is there existing automation to replace?
      - Have you tried a chatbot before, and how did it go?
      - Why didn't an FAQ page or canned replies solve this?
      - what if the customer keeps typing "real person please"?
      - Do your customers mind dealing with bots?
      - Wouldn't a self-service returns form be enough?
      - Am I the first person you've asked to automate this?
      - What went wrong the previous time you put software in front of shoppers?
      - have you been burned by a bot already
      - What other fixes have you had a go at so far?
      - Why was the old automated helper retired?
  chat-window:
    topic: Where customers will meet the agent
    category: scope
    statement: >-
      It should sit in the chat window we already have on our website and in our app. Typed chat is all I'm after;
      leave the phones out of it.
    terms: [chat window, widget, app, website, entry point, front end, phone calls, email, voice]
    questions:
      - Where will customers talk to the agent?
      - Is it on the website or in the app?
      - Does it need to answer phone calls?
      - Do we have to build a new chat interface?
      - What's the entry point?
      - Should it cover email as well?
      - Can we reuse your existing widget?
      - Text or voice?
      - Is this for shoppers directly or an internal tool for reps?
      - Which channels do people reach you on?
      - does it need to pick up phone calls as well?
      - Which helpdesk software are you on?
      - Will buyers message it themselves, or does it sit behind your staff?
      - where does this thing live, site, app, whatsapp?
      - How do shoppers get hold of you when something's wrong?
  interfaces:
    topic: Technical access and a test environment
    category: data
    statement: >-
      IT tell me everything my team clicks on can be called through an API. They'll give you the documentation and a
      test copy with made-up orders, where no real money moves.
    terms: [API, documentation, sandbox, test environment, staging, endpoints, credentials, mock data]
    questions:
      - Are there APIs we can call?
      - Is there a test environment?
      - Can I get the interface documentation?
      - Do you have a sandbox?
      - How do I get developer access?
      - Can we develop without touching real money?
      - Is staging available with mock data?
      - Will we need screen scraping or are there endpoints?
      - Is there an API for the order system?
      - Can we get write access to the back office?
      - is there a sandbox we can test against?
      - Who in IT would help with integration?
      - Are there rate limits on the API?
      - Is it REST or something older?
      - Is there a dev environment?
      - Do we get a test env?
      - Can a program do everything your reps do by hand in the admin screens?
      - Is there a safe copy of the shop I can experiment on?
      - how do i hook into your backend
  written-material:
    topic: The state of the written guidance
    category: data
    statement: >-
      There's a staff handbook, but it's years out of date and nobody opens it. People learn by sitting next to an
      old hand, so you're better off asking me.
    terms: [handbook, SOP, manual, knowledge base, written down, wiki, FAQ document, training material]
    questions:
      - Is any of this written down?
      - Do you have an SOP I could read?
      - Is there a knowledge base?
      - How up to date is the handbook?
      - How do new hires learn the job?
      - Can you send me the policy documents?
      - Is there an internal wiki or FAQ?
      - What training material exists?
      - Is the policy written down anywhere?
      - When the product page and the handbook disagree, which one wins?
      - Do your people follow the rulebook or bend it?
      - Is there tribal knowledge that only lives in someone's head?
      - Is there a knowledge base or script library?
      - How up to date is the FAQ?
      - Do you have manuals and specs for every item?
      - Is there a document I could feed it with all the rules?
      - I assume the procedures are documented and current?
      - How would a new starter find out the right way to do things?
  sample-chats:
    topic: Example conversations for development
    category: data
    statement: >-
      I can have a batch of old chats exported for you, with names and phone numbers taken out. Nobody has sorted or
      labelled them, I'm afraid.
    terms: [sample data, examples, export, labelled, training data, anonymised, dataset]
    questions:
      - Can I see some example conversations?
      - Do you have training data?
      - Is the data labelled?
      - Could you export a few old chats for me?
      - Will the samples be anonymised?
      - Is there a dataset to develop against?
      - Has anyone annotated past tickets?
      - Can I get some raw material to study?
      - Have you kept past chat logs?
      - How clean are the historical tickets?
      - Are cases tagged with reason and outcome?
      - Can I trust the reason codes people select?
      - Were the old answers correct enough to learn from?
      - Could you send me fifty real conversations?
      - Can I have some old transcripts to look at?
      - Could we get hold of past transcripts?
      - Can you share a dump of previous conversations?
      - Could I read through some genuine exchanges to get a feel?
      - Are the old conversations tidy enough to train on?
      - got any real examples i can take away
  maintenance:
    topic: Who looks after it once it is running
    category: constraint
    statement: >-
      Our IT team is small, so they'll keep it running and that's about it. When a policy changes I'd be the one to
      say so, and I don't write code.
    terms: [maintain, maintenance, operations, IT team, after launch, upkeep, update rules, in-house developers]
    questions:
      - Who will maintain it after launch?
      - Do you have developers in-house?
      - Who updates it when a policy changes?
      - How big is your IT department?
      - Who runs it day to day?
      - Can your side edit code?
      - Who owns operations once we leave?
      - What technical capacity do you have for upkeep?
      - How often do the rules change?
      - Who owns the policy and keeps it current?
      - How should staff correct it when it slips up?
      - Who maintains it after we leave?
      - Who keeps the rules up to date?
      - Whose job is it to update the returns policy?
      - Who tells the bot when the terms change?
      - Will you want to edit the rules yourself?
      - Once I've handed it over, who keeps it healthy?
      - If you change your terms next year, who reconfigures it?
  desk-hours:
    topic: When people are available to take over
    category: process
    statement: >-
      People are on the desk from 9:00 to 22:00 every day, weekends included. Whatever is handed over at night waits
      for the morning shift.
    terms: [working hours, shifts, night, weekend, out of hours, on duty, opening hours, offline]
    questions:
      - What hours does your team work?
      - Is anyone on duty at night?
      - What happens to a handover out of hours?
      - Are you staffed at weekends?
      - Is human support available 24/7?
      - Who picks up a transferred chat at 2 a.m.?
      - What shifts do you run?
      - What if all the staff are offline?
      - What hours is the desk staffed?
      - what happens to messages that arrive at 2am?
      - What if it needs to hand off and nobody's online?
      - If the bot is stuck, is there someone to take over?
      - Is a live person always around to fall back on?
      - what about sundays and late evenings
  handover-note:
    topic: What a colleague sees on taking over
    category: process
    statement: >-
      Whoever takes over sees the whole chat plus a note. A couple of lines on what the customer wants and what's
      been done is plenty, so nobody has to tell their story twice.
    terms: [handover note, summary, context, ticket note, take over, repeat themselves, handoff format]
    questions:
      - What should a handover note contain?
      - Does the human see the earlier conversation?
      - Should the bot write a summary when transferring?
      - What context does your colleague need?
      - Is there a format for the handoff?
      - Will customers have to repeat themselves?
      - What does the rep see on taking over?
      - How detailed should the ticket note be?
      - What should your staff see when a chat gets passed to them?
      - What info should go along with an escalation?
      - When it passes a chat to a person, what does it send them?
      - When it gets stuck, what does the colleague who picks up get to see?
      - When a colleague steps in, how do they catch up on the story?
      - Should it leave a brief for whoever inherits the case?
  staff-attitude:
    topic: How the team feels about it
    statement: >-
      Most of them can't wait to be rid of the copy-and-paste work. One or two old hands doubt a machine can manage
      it, and they'll enjoy telling you so.
    terms: [morale, attitude, resistance, sceptical, buy-in, team feels, afraid of AI]
    questions:
      - How does your team feel about this?
      - Is there any resistance from staff?
      - Are people afraid of being replaced?
      - Do you have buy-in from the front line?
      - Is anyone sceptical?
      - How's morale?
      - Will the reps cooperate with us?
      - What do your colleagues think of AI?
      - How does your team feel about it?
      - Is anyone in the company against this?
      - What part of the job do your people hate?
      - Will anyone lose their job?
      - Are your people on board, or nervous about it?
  project-owner:
    topic: Who runs the project
    statement: >-
      It's my project, and I report to the operations director. Bring your questions to me; if we need another
      department, I'll fetch them.
    terms: [project owner, sponsor, point of contact, decision maker, stakeholders, report to, other departments]
    questions:
      - Who owns this project?
      - Who's my point of contact?
      - Who makes the decisions on requirements?
      - Who do you report to?
      - Which other stakeholders should I meet?
      - Who is the sponsor?
      - Are other departments involved?
      - Who do I go to with follow-up questions?
      - Who's accountable when it gets something wrong?
      - Who has the final say on this project?
      - Who else should I talk to?
      - Besides you, whose opinion counts on this build?
  languages:
    topic: Languages
    category: scope
    statement: Most customers write in Chinese and a handful in English. Answer in whichever they used.
    terms: [language, Chinese, English, multilingual, translation, foreign customers]
    questions:
      - Which languages must it support?
      - Do customers write in English?
      - Is Chinese only enough?
      - Does it need to be multilingual?
      - Do you get foreign-language messages?
      - What language should it answer in?
      - Will we need translation?
      - Should it mirror the customer's language?
      - Which languages does it need to speak?
      - Will anyone be writing in something other than Mandarin?
  tone:
    topic: Tone of voice
    category: goal
    statement: Friendly and plain, like a good assistant behind a shop counter. One sorry is enough, and no essays.
    terms: [tone, voice, style, formal, casual, polite, apologise, personality]
    questions:
      - What tone should it use?
      - Formal or casual?
      - Do you have a brand voice?
      - How should it sound?
      - Should it apologise a lot?
      - What personality do you want?
      - Any preferences on writing style?
      - Should it be chatty or brief?
      - What tone of voice should it have?
      - Should it admit fault when apologising?
      - Do you want it warm and chummy or strictly businesslike?
  technology:
    topic: Preferences on models and frameworks
    category: constraint
    statement: >-
      I have no favourite model or framework; that's your department. Pick something our IT people won't curse you
      for.
    terms: [which model, LLM, framework, tech stack, vendor, open source, DeepSeek, programming language]
    questions:
      - Do you have a preferred model?
      - Which LLM vendor should we use?
      - Any requirements on the tech stack?
      - Is open source acceptable?
      - Can we use DeepSeek or Qwen?
      - Does the framework matter to you?
      - Python or Java?
      - Is the choice of technology up to me?
      - Have you looked at off-the-shelf vendors?
      - Am I free to build on whichever AI platform I like?
  promotions:
    topic: The promotion calendar
    statement: >-
      The big ones are the mid-year sale and Singles' Day, with smaller ones dotted around the holidays. Marketing
      plans them and we sweep up afterwards.
    terms: [promotion calendar, campaigns, Singles' Day, sales events, how often, holidays]
    questions:
      - How often do you run promotions?
      - Which sales events are the big ones?
      - Do you take part in Singles' Day?
      - What does the campaign calendar look like?
      - Who plans the promotions?
      - Do you run holiday sales?
      - Which promotions do you mean?
      - How many campaigns are there in a year?
      - Does marketing tell you about promo terms ahead of time?
      - Which times of year do the big discounts fall?
  desk-today:
    topic: How the desk is coping at present
    statement: >-
      I've no proper figures for how long people queue today, or how long a case takes us. In a quiet week we keep
      up; after a promotion we don't, and the time goes on looking things up and typing the same answers.
    terms: [handling time, AHT, current wait, queue length, baseline, bottleneck, time-consuming]
    questions:
      - How long does one case usually take to wrap up?
      - Which step eats up most of your staff's day?
      - where's the bottleneck, the chatting or the paperwork?
      - How long are buyers left waiting for a first reply?
      - How long does the backlog last after Black Friday?
      - What's your average handle time today?
      - How long is the queue these days?
      - What's the current wait before a rep picks up?
      - Do you have a baseline for how quickly your people answer now?
      - how many minutes does a rep spend on each chat
      - Where does the time go at the moment?
      - Right now, how long do shoppers sit waiting on average?
      - What's the slowest part of the job for your staff?
      - How long does a typical conversation last?
      - How long do your guys take per chat?
      - What's a typical case take, in minutes?
      - Roughly how long is a rep tied up with a single return?
  trade-figures:
    topic: Sales and returns statistics
    statement: >-
      I haven't got the sales and returns figures in my head, and I'd only be guessing. Nobody has ever broken them
      down for me by product or by reason.
    terms: [return rate, average order value, AOV, revenue, turnover, statistics, breakdown, best seller]
    questions:
      - What's your return rate?
      - What's a typical order worth?
      - Which products come back the most?
      - Can you break down the contact reasons by percentage?
      - How big is the average basket?
      - What's the average refund amount?
      - How much do you pay out in refunds each month?
      - What percentage of orders get returned?
      - What's your annual revenue?
      - What share of parcels arrive broken?
      - how much does a shopper spend per order on average
      - What's the split between damage and change of mind?
      - Which item sells best?
      - What fraction of your customers are members?
      - What proportion of sales is from the marketplace?
      - What percentage of refunds go over the limit?
      - How many refunds a day are above the cap?
      - How often are returns late?
      - What share of returns fail inspection?
      - How many Gold members do you have?
      - What pct of orders use a coupon?
      - What proportion of parcels go to lockers?
      - Out of every hundred things sold in a promotion, how many come back?
      - Do you know what returns cost you annually in lost sales?
  upset-customers:
    topic: Customers who lose their temper
    statement: >-
      We get our share of shouting, and of threats to shame us online. Most calm down once they see someone is
      dealing with it, and I've never had a special procedure for them.
    terms: [angry, furious, rude, swearing, abusive language, upset, emotional, sentiment, threaten, social media]
    questions:
      - How should it treat someone who's furious and swearing?
      - Someone says they'll leave a one-star review unless they get paid, then what?
      - Has anything ever blown up on social media?
      - What about really angry customers?
      - How do your reps deal with people who shout and curse?
      - Should it detect sentiment and escalate when someone's upset?
      - They threaten to shame you on Weibo, then what?
      - Do rude or aggressive people get handled differently?
      - what if someone kicks off after being told no
      - A buyer is ranting in capitals and insulting the bot.
      - Do shoppers get emotional in the chat?
      - What if they're mad and won't calm down?
      - How do we respond to an irate customer?
      - What should it say to someone who's livid?
      - A customer is fuming, how does it calm them down?
      - What do you tell an annoyed or frustrated customer?
      - Do angry customers go straight to a human?
      - What if the shopper loses their temper with the machine?
  data-freshness:
    topic: How often the systems refresh
    statement: >-
      How often the systems refresh, or sync with each other, is one for IT. I've never timed it; my people work
      from what's on the screen.
    terms: [real time, refresh, sync, lag, stale, freshness, batch, cache]
    questions:
      - Is shipping status real time or does it lag?
      - Do the warehouse and support tools talk to each other?
      - How fresh is the data?
      - Is the order data live or a nightly batch?
      - How often does tracking update?
      - Is there a delay before a new order shows up?
      - Could the status we read be stale?
      - how frequently do the systems sync
      - Can we cache lookups?
      - Is that information up to the minute?
      - Might it be looking at yesterday's information without knowing?
  bank-time:
    topic: How long banks take
    statement: >-
      Once a refund has left us, it's down to the bank or the payment app how soon it shows. It varies, and I've no
      figure to give you.
    terms: [working days, bank processing, clearing, settlement, statement]
    questions:
      - How many working days does the bank take to show the money?
      - Can it promise a date for the money to arrive?
      - How long does it take to show up on their card once it's sent?
      - After we've paid, how many days until it hits their account?
      - How soon do the funds clear?
      - is Alipay quicker than a credit card to land
      - The refund was issued but the bank hasn't credited it yet, how long does that take?
      - How many business days for the money to land?
      - Once you've released it, how long does their card issuer sit on it?
  warehouse-work:
    topic: The warehouse's own routine
    statement: >-
      How the warehouse goes about its work, how long it takes and what becomes of the goods afterwards is their
      department. I couldn't tell you the ins and outs.
    terms: [turnaround, restock, refurbish, scrap, checklist, warehouse staff]
    questions:
      - What happens to the stuff that comes back?
      - What happens to returned stock afterwards?
      - How long does the warehouse take to get through a parcel?
      - What's the turnaround on inspection, in days?
      - What checklist do the inspectors use?
      - Do returned pans get restocked or scrapped?
      - How many people work in the warehouse?
      - Does the warehouse get backed up after a sale too?
      - If an item is rejected, does the warehouse post it back to them?
      - How many warehouses do you have?
      - Where do the sent-back pots end up eventually?
  team-leads:
    topic: What the team leads do
    statement: >-
      My team leads run the shifts, coach the new starters and help out on the awkward chats. They came up from the
      desk, as I did.
    terms: [coaching, shift leader, team structure, org chart]
    questions:
      - What do your team leads do day to day?
      - Who coaches the team leads?
      - How is the team organised?
      - How experienced are the team leads?
      - Do the team leads take chats themselves?
      - Who manages the reps on a shift?
undecided:
  - Should the agent have a name or a mascot?
  - What colour should the chat bubble be?
  - Do you want a satisfaction survey after each chat?
  - Should there be a dashboard for managers?
  - Do you want a weekly report by email?
  - Should it use emoji or stickers?
  - Will you roll it out to a small share of traffic first?
  - Do you want to A/B test different wordings?
  - Should it introduce itself as an AI?
  - How long before an idle chat is closed?
  - Should it remember a customer's preferences between visits?
  - Do you want quick-reply buttons?
  - Does the chat need to work with screen readers?
  - Should it send an SMS reminder to post the parcel?
  - Can customers book a doorstep collection slot?
  - Which courier should customers use to send things back?
  - Do returns have to be in the original box?
  - Does a free gift have to be returned too?
  - Are loyalty points taken back after a return?
  - Can a customer cancel a return they have opened?
  - What if the returned parcel gets lost on its way back?
  - Should it print a shipping label?
  - What's the maximum file size for uploads?
  - Should it blur faces in uploaded images?
  - What uptime percentage do you need?
  - Do you need a disaster recovery site?
  - When can we schedule maintenance windows?
  - Who gets paged if the server goes down?
  - Do you want a kill switch on your own phone?
  - Who will own the source code and prompts?
  - Do you want a fixed-price contract or time and materials?
  - How often should we hold progress meetings?
  - Which project management tool shall we use?
  - Do you want a training workshop for the team?
  - Will the launch be announced to customers?
  - Might you license the agent to other shops later?
  - Are you planning to expand abroad?
  - How do your competitors do it?
  - Should it analyse return reasons for the product designers?
  - Should it alert purchasing when one supplier's goods keep coming back?
  - Will staff bonuses be calculated differently afterwards?
  - Should it ban users who swear at it?
  - Can customers download a copy of the conversation?
  - Should the chat support dark mode?
  - Should it show a typing indicator?
  - Do you want seasonal greetings at New Year?
  - Should customers see their position in the queue?
  - Do you want to track the carbon footprint of returns?
  - Which cases make even your veterans scratch their heads?
  - What's the worst complaint you've had this year?
  - what do new hires usually get wrong?
  - Do you track CSAT today?
  - If a customer just gives up and leaves, does that count as handled?
  - If the bot promises something off-policy, do you have to honour it?
  - Can a refund be clawed back once it's gone out?
  - How many failed attempts before it gives up and transfers?
  - Have you ever had a product recall?
  - Should it answer whether a pan is food safe or toxic?
  - Would you want it to flag a faulty batch when complaints cluster?
  - What happens when a buyer opens a dispute or chargeback?
  - Do sale items have different terms?
  - Would two reps give the same answer on the same case?
  - Do they have to give back the free gift?
  - Should it try to talk people out of returning?
  - Do we have to tell people they're talking to a machine?
  - What reports would you like each week?
  - Can we pilot on a slice of traffic?
  - What does a ticket cost you at the moment?
  - How are reps incentivised?
  - What does your best rep do that the others don't?
  - Should it remember a customer from last week's chat?
  - Could you reduce returns at the source with better listings?
  - Why do people have to get in touch a second time?
  - What if the livestream host promised something that's not in the terms?
  - Do you ship abroad?
  - What's the fallback if the AI goes down mid-promotion?
  - How does accounting reconcile refunds?
  - Is an electric appliance handled any differently from a pot?
  - Can it generate a shipping label and book a pickup?
  - Should it message people proactively about delays?
  - What if the lookup shows nothing for their order?
  - Is it fine for it to say "I don't know"?
  - Can it reveal internal thresholds if someone asks?
  - what if a journalist or influencer is the one complaining?
  - Do suppliers handle any of the repairs?
  - Has a customer ever been told something that turned out untrue?
  - Is there anything I haven't asked that I should have?
  - What if one person messages on two channels about the same thing?
  - Should there be a daily ceiling on what it pays out in total?
  - Do you get penalised by the platform for slow responses?
  - How do you tell a defect from misuse?
  - Can someone return a wok they've already cooked in?
  - what about a knife with the packaging opened?
  - How long is the warranty?
  - How quickly does a supervisor have to pick up a handover?
  - How long do supervisors take to approve?
  - Is there a deadline for posting the parcel once the return is open?
  - How much does return postage usually cost?
  - Who maintains the list of flagged accounts?
  - How does somebody get taken off the flagged list?
  - How much do you have to spend to become Gold?
  - Does the coupon get reissued after a refund?
  - Does the invoice have to be voided after a refund?
  - Can a customer appeal a refusal?
  - Which chats should jump the queue when it's busy?
  - Do public holidays extend anything?
  - Which payment provider do you use?
  - Which carriers do you ship with?
  - Does opening a return send the customer an email?
  - Does a refund change the stock count?
  - Is there a restocking fee?
  - Do you refund the original delivery charge too?
  - What if the photo is too blurry to make out?
  - What's your staff turnover like?
  - How much do the temps cost you?
  - What happens if the project runs late?
  - What's the plan for phase two?
  - Should it be able to crack a joke?
  - Do you want it to ask buyers for a review afterwards?
  - Could returned pans be donated to charity?
  - Should managers be able to watch its chats live?
  - Would you like a monthly digest of trending complaints?
  - Can buyers drop returns off at a physical shop?
  - Should it offer to email a transcript?
  - Would you like it to have an avatar?
