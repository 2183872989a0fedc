title: Lead follow-up for a warehouse-software vendor
role: Sales director
persona: >-
  You are a sales director, charming, quick and short of patience. You talk in punchy sentences, as if closing a
  deal, and you oversell the idea of the agent. Technical detail bores you. You steer clear of your team's politics
  unless someone asks you directly, and then you answer frankly. You answer the question put to you and expect the
  next one.
opening: >-
  We sell warehouse software to other businesses. Marketing brings in plenty of leads, and they just go cold. I want
  an AI agent that stays on top of them the way my best salesperson would. Just get my people more meetings.
facts:
  goal.more-demos:
    topic: The result the project should deliver
    statement: >-
      About 1,100 leads come in every month, and my 18 reps never even touch 40% of them. I want to go from 90 demos
      a month to 140, without hiring anybody.
    anchors:
      - 1100
      - 18
      - 40
      - 90
      - 140
      - [hiring, hire, headcount, same team, more staff, more people, recruit]
    terms: [goal, KPI, target, objective, volume, baseline, leads per month, headcount, team size, pain point, untouched, go cold, business outcome, how many reps, more meetings]
    questions:
      - What is the business goal of this project?
      - How many leads do you get a month?
      - Which KPI are you trying to move?
      - How big is the sales team?
      - What's the biggest pain point today?
      - Why are the leads going cold?
      - How many more meetings do you want?
      - What share of enquiries never gets worked?
      - Current baseline for demos?
      - What would success look like in numbers?
      - Would doubling the meetings be the target?
      - Couldn't you just hire more salespeople?
      - What daily volume should we size this for?
      - How many reps have you got?
      - What problem are we really solving, and why now?
      - Is it around 500 inbound leads monthly?
      - What's your lead-to-demo conversion rate at present?
      - Does headcount have to stay flat?
      - How many prospects slip through the cracks?
      - What outcome or return do you expect from the agent?
      - How long does an inbound sit before anybody gets back to them?
      - What's your speed to lead right now?
      - Why do you think they go cold?
      - Where in the funnel do you lose most people?
      - Are your reps too busy or do they just forget?
      - Roughly how many leads land each month?
      - Is the inflow steady or does it spike after events?
      - Do you have SDRs or do the AEs prospect for themselves?
      - Who would be working with this thing day to day?
      - Tell me about the last deal that slipped through the cracks.
      - What would make this a win six months from now?
      - Which number do you want to see move?
      - How many more meetings are we talking about?
      - What share of leads turn into a demo at the moment?
      - What does your boss judge you on?
      - How many extra demos could your people actually absorb?
      - How many stale leads are piled up?
      - Why now, what triggered this?
      - How much revenue are you leaving on the table?
      - Wouldn't hiring another SDR solve this?
      - Could the real issue be lead quality rather than follow-up?
      - Do your people cherry-pick the big logos and ignore the rest?
      - How many open leads is each person juggling?
      - Are you expecting to cut headcount with this?
      - If you could fix only one thing, what would it be?
      - You said more meetings, but isn't it really revenue you're after?
      - Why do so many leads get dropped?
      - How come nobody follows them up?
      - What's the target number of demos?
      - What counts as a win for you?
      - What would you call success?
      - What's your biggest headache?
      - What hurts most right now?
      - What are you hoping to get out of this?
      - How many people do you have selling?
      - On average, how many leads come in?
      - What's the average monthly lead volume?
      - What percentage of leads go untouched?
      - What percentage of leads become demos?
      - How many demos in an average month?
      - How many enquiries a week, typically?
      - What changed recently that made this a priority?
      - Before we get into design, what's actually broken?
      - If this goes brilliantly, what's different a year from today?
      - who are the end users here
      - When you say plenty, is that dozens, hundreds or thousands?
      - I guess your team is simply swamped, right?
      - What does it cost you to leave things as they are?
      - Is there a quota you're falling short of?
      - Does every enquiry get at least one attempt from somebody today?
      - Help me get a feel for the scale we're dealing with.
      - Is this about saving labour or growing the pipeline?
      - Who benefits most once this is up and running?
      - How many meetings does the team manage on its own these days?
      - Say we add twenty extra appointments a month, would you be pleased?
      - why does this need solving at all
      - What's the bottleneck, not enough interest or not enough hands?
      - Which single metric should I optimise for?
      - When you say my people, how many folks is that?
      - What would you tell the board this project achieved?
      - How much of what marketing sends just sits there unread?
      - Are you planning to grow the team alongside this?
      - Give me the before and after you have in your head.
      - So the whole point is that nobody gets forgotten?
      - What kind of throughput does it have to cope with?
      - What made you decide you needed an AI for this?
      - How far are you from where you'd like to be?
      - What's stopping your salespeople from keeping up by themselves?
      - How bad is the neglect, can you put a figure on it?
      - In one sentence, what are you buying this for?
  goal.attended-demos:
    topic: Which meetings count towards the target
    statement: >-
      A demo only counts if the prospect actually attends. We once had an outsourced call centre double our
      bookings, and half of those people never turned up.
    anchors:
      - [attend, show up, shows up, turns up, actually held, takes place]
      - [call centre, call center, outsourc, telemarket]
      - [half, 50]
    cue: Mind you, I've been fooled by a full calendar before.
    followUps:
      - Fooled how?
      - What was wrong with the full calendar?
      - Who fooled you?
      - What happened that time?
      - So which ones count?
      - Is that booked or held?
      - Why isn't a full calendar good enough?
    terms: [attended, no-show, show rate, turn up, attendance, booked or held, counts as a demo, call centre, outsourced, meeting quality, vanity metric, completed demo, inflate]
    questions:
      - Do you count demos booked or demos held?
      - What exactly counts as a meeting?
      - Does a no-show go towards the target?
      - How do you define a successful demo for the metric?
      - Is attendance what you measure?
      - 'Someone books and never turns up: does the agent get credit?'
      - Do you care about the quality of meetings or only the quantity?
      - Could the agent game the number by stuffing calendars?
      - Is a calendar invite enough to score?
      - Have you had trouble with people not showing up?
      - What's the show rate like?
      - Did you ever outsource appointment setting?
      - How did the call centre work out?
      - Are cancelled sessions included in the total?
      - Scheduled or completed, which is the KPI?
      - Does the prospect have to actually join for it to be counted?
      - Could bookings turn into a vanity metric?
      - If bookings soar but few attend, is that a win?
      - At what point is a demo tallied in the monthly figure?
      - Does any meeting count, or only ones with a real buyer?
      - If calendars fill up with tyre kickers, is that still success?
      - Should we measure booked calls or pipeline created?
      - How bad is your no-show rate?
      - Would you rather have ten great meetings or fifty mediocre ones?
      - What do reps grumble about after a wasted demo?
      - Have you ever paid a bonus per appointment set?
      - Ever used an outside appointment-setting agency?
      - Who decides afterwards whether a meeting was any good?
      - What if it hits the meeting target but nothing closes?
      - How were you fooled by a full calendar?
      - Do flakes count towards the 140?
      - If they book and bail, does it count?
      - When you say meetings, does any old chat qualify?
      - I guess a yes on the calendar is the win, right?
      - Could it hit your number and still leave you disappointed?
      - what if half of them stand your reps up
      - Is the target about invitations accepted or people in the room?
      - Have you been burned by an agency padding its results?
      - What perverse incentive should I watch for if we reward bookings?
      - Do we get credit when they agree or when they appear?
      - Is a packed diary proof that it's working?
      - How do I stop it chasing easy yeses that evaporate on the day?
  goal.instant-response:
    topic: How soon leads should hear from us
    statement: Whoever answers first wins the deal. So any message that's due goes out immediately, day or night.
    anchors:
      - [immediate, instant, right away, straight away, at once, without delay]
      - [day or night, day and night, around the clock, round the clock, any hour, 24x7, any time]
      - [first, fastest, quickest]
    terms: [response time, speed to lead, how fast, how soon, immediately, instant, latency, SLA, 24/7, around the clock, first response, delay, real time, turnaround]
    questions:
      - How fast should a new lead get a response?
      - What response time do you expect?
      - Is there an SLA for first contact?
      - Should it run 24/7?
      - How soon after the form is submitted do we reach out?
      - Is replying within an hour good enough?
      - Speed to lead?
      - Does it need to work in real time or can we batch?
      - Any latency requirements?
      - An enquiry lands at midnight, should it be answered straight away?
      - How much does speed matter in winning a deal?
      - Can a reply wait until the next working day?
      - Do you want it working around the clock?
      - How long may a prospect be kept waiting?
      - Once a message is due, how quickly must it go?
      - Would a few minutes of delay be acceptable?
      - Do you lose business by being slow to respond?
      - Should the agent keep answering after the reps go home?
      - What turnaround do you want on enquiries?
      - Must responses be instant?
      - What do you mean by staying on top of them?
      - Should it answer within minutes, even on weekends?
      - Does being first to respond really win deals for you?
      - Is there an SLA between marketing and sales?
      - How fast do you expect it to get back to a new enquiry?
      - How quickly should it get back to people?
      - Is next morning too slow for a first reply?
      - Somebody raises their hand on Sunday afternoon, when should they hear back?
      - Is same-day good enough or are we talking seconds?
      - could this just be a nightly batch job
      - How long before a fresh lead starts to lose interest?
      - I assume the sooner we reply the better?
      - Should it pause a little so the reply feels human?
      - Is there a golden window for reaching someone after they sign up?
      - Does it clock off when your office closes?
      - What if a competitor gets back to them before we do?
      - Would checking the inbox every half hour do?
      - How time-sensitive is that very first hello?
      - Does it need to be always on?
      - If a buyer asks something mid-conversation, how snappy must the answer be?
      - In an ideal world, how quickly would every enquiry be acknowledged?
      - Does it matter if messages sit in a backlog for a while?
      - Is being quick the main thing you want from it?
  scope.lead-stages:
    topic: Which part of selling the agent covers
    statement: >-
      The agent takes new business from the first enquiry up to a booked demo. It gets to work when a prospect
      writes in or a follow-up falls due. Proposals and contracts stay with my reps.
    anchors:
      - [enquir, inquir, first contact]
      - [demo]
      - [due, timer, scheduled follow]
      - [proposal]
      - [contract]
    terms: [scope, responsibilities, funnel, stages, out of scope, trigger, end to end, proposal, contract, close the deal, sales process, division of work, boundary, wakes]
    questions:
      - What exactly should the agent do?
      - What's in scope and what's out?
      - Which stages of the funnel does it cover?
      - Where does its job end and the salesperson's begin?
      - Should it close deals by itself?
      - What triggers the agent?
      - Walk me through the sales process from start to finish.
      - Does it write proposals?
      - Will it handle contracts and signing?
      - Which tasks stay with humans?
      - Is it reactive, or does it also start conversations?
      - What events wake it up?
      - What does staying on top of a lead involve?
      - Is this replacing the reps end to end?
      - What are its main responsibilities in the first version?
      - Does it do anything after the demo?
      - How should work be divided between AI and people?
      - Does it run on a timer or on incoming messages?
      - How far down the pipeline should it take a prospect?
      - What kinds of leads will it deal with?
      - Walk me through what happens from the moment someone fills in a form.
      - how does a rep chase a prospect today, step by step?
      - Should it hit send itself or just prepare drafts?
      - Do you want a rep to approve every outgoing message?
      - How much rope are you willing to give it?
      - Could the first touch go out unreviewed?
      - Would reps realistically review fifty drafts a day?
      - At what point should a person take over the thread?
      - When someone replies with interest, who answers?
      - Should it handle reminders and rescheduling too?
      - What's the smallest version that would be useful?
      - Do we start with fresh inbound or the old backlog?
      - Shall we just blast the whole dormant database on launch day?
      - What's explicitly out of scope?
      - Should it also hunt for brand new prospects?
      - Does its job end once the meeting is booked?
      - Would a morning list of who to call be enough?
      - What must stay human no matter what?
      - Should it negotiate contract terms?
      - What happens after the first meeting?
      - Do you want it to chase unanswered proposals too?
      - Where does the agent stop and the rep start?
      - How far does the bot go before a human steps in?
      - At which stage do your people take over?
      - What's the bot's job, exactly?
      - Which bit is the bot and which bit is the human?
      - Take me through the life of one lead as things stand today.
      - What can it do on its own without checking with anyone?
      - When should it step aside and bring in a person?
      - Are you picturing an assistant for the reps or something that talks to buyers directly?
      - so basically an automated SDR?
      - Which decisions are you not comfortable leaving to software?
      - Paint me a picture of one ideal run, beginning to end.
      - What does follow-up actually consist of at your company?
      - Is it supposed to hold a real back-and-forth or just send nudges?
      - I assume closing remains your team's job, correct?
      - What should I deliberately leave out of the build?
      - If it were a new hire, what would the job description say?
      - What's the finish line for it on any given lead?
      - How does it know there's something for it to do?
      - Does a human need to be in the loop for routine messages?
      - What if the buyer says they're ready to sign and wants paperwork?
      - Which chores are you hoping to take off your team's plate?
      - Is this inbound only, or cold outreach as well?
      - How autonomous do you imagine it being?
      - What are the steps between a name arriving and a meeting happening?
      - Is there a part of the job it should keep its nose out of?
      - Should it actually sell, or only open the door?
      - what's the must-have for an MVP
      - Once a salesperson has met them, does the agent stay involved?
      - Could it put together a tailored offer document for a keen buyer?
      - Describe the current workflow for me, who does what?
      - Which situations call for escalating to one of your staff?
      - Does it make the first move or wait to be spoken to?
      - What actions do you expect it to take for you?
      - Is it a copilot or on full autopilot?
      - Where do you draw the line on what gets automated?
  scope.existing-customers:
    topic: Enquiries from companies that already buy from us
    statement: >-
      Current customers, meaning anyone with a live contract, often use the web form to add seats, and their
      contract prices differ from the list. The agent quotes nothing, books nothing and hands them to the
      account-management queue.
    anchors:
      - [current customer, existing customer, live contract, active contract, existing client, already a customer]
      - [account-management, account management, account manager]
      - [quote, quoting, no price]
      - [book, no demo]
    cue: Of course, not everyone who fills in our form is a stranger to us.
    followUps:
      - Who else fills in the form?
      - Not a stranger, meaning what?
      - You mean people who already buy from you?
      - What do we do with the ones you already know?
      - And if it isn't new business?
      - Who are they, if not strangers?
      - Are those treated differently?
      - If they're not all strangers, who are they?
      - You said some aren't strangers, who do you mean?
      - So you know some of them already?
      - Who are the familiar faces?
      - Not strangers?
      - So some are people you know?
    terms: [existing customer, current client, already a customer, upsell, add seats, expansion, renewal, account management, live contract, installed base, more licences, contract price, paying customer]
    questions:
      - What if the lead is already a customer?
      - Does it handle existing clients too?
      - Are upsells and expansions included?
      - A paying customer wants more seats, what happens?
      - Who looks after renewals?
      - Do current users ever come in through the web form?
      - Can it quote to a company with a live contract?
      - Should we check whether they've bought from us before?
      - Is the installed base treated like new leads?
      - When does something go to account management?
      - Do signed clients pay the same rate for additional licences?
      - Would you book a demo for someone already using the product?
      - Add-on orders?
      - Which queue takes enquiries from existing accounts?
      - Is every enquiry really a new logo, or are some from your own clients?
      - The CRM shows an active subscription for this company, now what?
      - How do you tell that someone is a current customer?
      - Can it cross-sell to people under contract?
      - Should customer success get the ones who have already purchased?
      - What if the lead is already a paying customer?
      - Suppose a customer with an open support dispute downloads a brochure?
      - What if someone who already uses the product wants more licences?
      - Should upsell enquiries go through the bot too?
      - Do your own clients ever show up in the lead pile?
      - You said not everybody on the form is a stranger, who are those people?
      - Who fills in the form that you already know?
      - Might some of these people be using your system already?
      - What if it pitches the product to someone who bought it last year?
      - I assume everyone in the pile is brand new to you?
      - a client wants to roll out to a second site, who takes that
      - Do your account managers need to be kept in the loop on their clients?
      - Should it treat subscribers differently from first-time enquirers?
      - Someone says "we're with you already and need ten more logins", then what?
      - Does growing current accounts fall under this too?
      - Could it confuse a long-time client by sending them newcomer rates?
      - what if the sender turns out to be one of your own users
  scope.tenders:
    topic: Prospects running a formal purchasing procedure
    statement: >-
      Any mention of a tender or a bid, even one that hasn't been issued yet, goes to the bid-desk queue with no
      price, not even a rough one, and no demo. A casual quotation once got us disqualified from a state-owned
      group's tender.
    anchors:
      - [tender, bidding, RFP]
      - [bid-desk, bid desk, bid team]
      - [price, quot, pricing]
      - [demo]
    cue: Some of the big outfits have a very formal way of buying, and that's another game entirely.
    followUps:
      - Formal in what way?
      - How do the big outfits buy?
      - Why is it another game?
      - What should it do with those buyers?
      - You mean public procurement?
      - Who handles the formal ones?
      - Has that ever gone wrong?
    terms: [tender, bid, RFP, RFQ, procurement, bid desk, state-owned, government, public sector, disqualified, formal purchasing, bidding, request for proposal]
    questions:
      - What if a prospect mentions a tender?
      - How are RFPs handled?
      - Do you sell to government or state-owned enterprises?
      - Should the agent get involved in bids?
      - Do any buyers go through formal procurement?
      - They want a ballpark before the tender documents go out, can we give it?
      - Can it arrange a demo during a bidding process?
      - What goes to the bid desk?
      - Are large enterprise purchases handled differently?
      - We get an RFQ by email, then what?
      - Public-sector deals?
      - Have you ever been disqualified over a quotation?
      - Who takes competitive supplier selections?
      - Does it matter if the tender hasn't been published yet?
      - Is a passing mention of a bid enough to stop the agent?
      - A purchasing department invites us to submit an offer, who responds?
      - Is there any risk in giving indicative figures to a bidder's client?
      - Do very big accounts have a special buying procedure?
      - Which queue gets invitations to tender?
      - What if someone sends over an RFP or security questionnaire?
      - How do you handle public sector buyers under tender rules?
      - What if they say it'll go through formal procurement?
      - A prospect wants a budget number for an upcoming RFQ, can it give one?
      - Should it engage when several vendors are being invited to submit offers?
      - What's different about how the big outfits buy?
      - A state firm says it's going out to bid, what do we do?
      - Are there types of deal too sensitive for a bot to touch?
      - What if a ministry or a public hospital gets in touch?
      - Do some buyers have to collect three competing offers?
      - someone from purchasing sends a requirements spreadsheet and a submission deadline
      - Could an innocent reply knock you out of a vendor selection?
      - Is there a specialist team for official purchasing contests?
      - I guess a request for proposal gets treated like any other enquiry?
      - They're drawing up a supplier shortlist for a committee, does it carry on?
      - Has answering too helpfully ever cost you a big institutional deal?
      - They mention a sealed-offer process next quarter, is that a red flag?
  process.qualification:
    topic: Which leads deserve a salesperson's time
    statement: >-
      A prospect who needs 20 seats or more is qualified for a demo. Anyone smaller gets the self-service trial link
      and the status "nurture", even if they ask for a demo, and there's no need to hand them to a person.
    anchors:
      - 20
      - [or more, at least, and up, and above, or above, minimum, upwards, no fewer than]
      - [trial]
      - [nurture]
    terms: [qualify, qualification, criteria, threshold, minimum seats, small prospects, nurture, trial link, self-service, BANT, ICP, good lead, worth, filter, deal size]
    questions:
      - How do you qualify a lead?
      - Does every lead deserve a meeting?
      - What makes a prospect worth a rep's time?
      - Is there a minimum deal size?
      - What happens to the small ones?
      - Who is your ideal customer?
      - Do you use BANT or similar criteria?
      - A tiny firm with five users insists on a demo, what then?
      - Is exactly 20 seats enough?
      - Is the cut-off 50 licences?
      - What do we do with unqualified leads?
      - Is there a free trial we can point people to?
      - When does a lead go to nurture?
      - How should it filter out poor fits?
      - What does it need to find out before offering a meeting?
      - How do you tell a good lead from a bad one?
      - Seat threshold?
      - Should undersized enquiries be passed to a human?
      - Are big and small prospects treated alike?
      - Who gets the self-service link?
      - What makes a lead worth a rep's time?
      - Do you qualify with BANT, MEDDIC, something homegrown?
      - What's your ideal customer profile?
      - Is there a minimum warehouse size below which you don't bother?
      - What should it find out before putting someone on the calendar?
      - Do sales and marketing agree on what an MQL is?
      - what about students and job seekers who just grabbed a whitepaper?
      - Could it offer a free trial or pilot?
      - Should big enterprise prospects be treated differently from small ones?
      - If they only downloaded an ebook, should it push for a demo right away?
      - How do you tell genuine buying intent from idle curiosity?
      - What should happen to the ones who aren't ready yet?
      - Is a lead with only a gmail address worth pursuing?
      - A ten person company wants a demo, do they get it?
      - Say they only need 8 seats, do we book them?
      - Would a small shop get a demo?
      - How big do they have to be to get a meeting?
      - They've got 15 users and ask for a demo, yes or no?
      - Is a mom and pop outfit too small?
      - Who gets a demo and who doesn't?
      - So anyone with 10 seats gets a demo, right?
      - Do you want meetings with absolutely anyone who's willing?
      - How would it know someone is ready to talk to sales?
      - Are some enquiries simply not worth chasing?
      - What screening questions does a rep ask up front?
      - I guess budget and timeline decide who's serious?
      - what separates a real opportunity from a time waster
      - Is it allowed to turn somebody down?
      - What if a keen little startup with one storeroom gets in touch?
      - Is there a bar they have to clear before your people get involved?
      - Do you sort them by revenue, staff count or something else?
      - Which ones would your team rather not see on their schedule?
      - Where do we send people who aren't a match?
      - Should all leads get the same treatment?
      - What's the one detail you need to know about a prospect?
      - Does it have to be the decision maker before we set up a call?
      - How do your people decide who to spend effort on?
      - Is there a lighter, do-it-yourself route for low-value buyers?
      - How do I keep it from wasting your salespeople's afternoons on bad fits?
      - Does the number of people who'd use the software change anything?
      - When is a lead considered sales-ready?
      - Any hard rule for disqualifying someone?
      - Should it vet people first or just get them in the diary?
      - What does a promising enquiry look like to you?
  process.demo-booking:
    topic: How a demo gets arranged
    statement: >-
      When a qualified prospect names a time that's free in the lead owner's calendar, the agent simply books it and
      sets the status to "demo_booked". Then it sends one confirmation, giving the time and the meeting code.
    anchors:
      - [free, available, open slot]
      - [calendar, diary]
      - [demo_booked, demo booked]
      - [meeting code, meeting ID, meeting number, join code]
    terms: [book, booking, schedule, calendar, slot, appointment, confirmation, meeting code, demo_booked, invite, availability, arrange]
    questions:
      - How does a demo get booked?
      - Can the agent schedule meetings directly?
      - Walk me through setting up an appointment.
      - Whose calendar does it use?
      - What goes in the confirmation?
      - A prospect says Thursday at two works, what next?
      - Does the rep have to approve the slot first?
      - Which status is set once a meeting is arranged?
      - Should it check availability?
      - Do we send an invite or a joining code?
      - What happens when a lead agrees to meet?
      - Who picks the time?
      - Scheduling flow?
      - Is it allowed to write into salespeople's diaries?
      - What are the steps after someone qualifies?
      - How does the prospect learn the meeting details?
      - When do we mark it demo_booked?
      - What conditions must hold before reserving a slot?
      - Someone asks to see the product, how is that organised?
      - Should the lead record be updated after booking?
      - Can it book straight into people's calendars?
      - How do meetings get scheduled at present?
      - The buyer says Tuesday at three works, what does it do next?
      - Does the rep need to okay a time before the invite goes out?
      - Can the agent write to the CRM?
      - Is it allowed to change a lead's status itself?
      - Does it update the record on its own?
      - They pick a time and the rep's free, does it just book?
      - Okay, the prospect says yes. What happens from there?
      - Do we send a Calendly link or agree a time in the chat?
      - Can it see when your salespeople are free?
      - I assume it only suggests times and somebody else locks them in?
      - how does the meeting end up in the rep's outlook
      - What should the buyer receive once a time is settled?
      - Is it trusted to commit a salesperson's time without asking?
      - What needs recording once an appointment is fixed?
      - How much back and forth goes into finding a time?
      - Who sends out the dial-in details?
      - What are the mechanics of getting a call set up?
      - If they write "tomorrow at ten suits me", is that enough to go ahead?
      - How do we avoid putting a call on top of something the rep already has?
      - Does an assistant coordinate the appointments or can the bot?
      - What does the happy path look like when someone wants to meet?
      - Should it write back to confirm, and saying what?
      - Which changes can it make in your systems after getting a yes?
  process.booking-failure:
    topic: When a booking does not go through
    statement: >-
      The calendar can show a slot as free and still fail to book it. Retry once, and if that fails too, set the
      status to "qualified" and hand over to the sales-manager queue. Never borrow another rep's calendar, and never
      tell the prospect it's booked when it isn't.
    anchors:
      - [retry, retries, try again, tries again, second attempt, once more]
      - [qualified]
      - [sales-manager, sales manager]
      - [another rep, other rep, someone else's, colleague, different rep]
    cue: That calendar system of ours has its moods, I'll admit.
    followUps:
      - What kind of moods?
      - What goes wrong with the calendar?
      - And when it plays up?
      - What if it doesn't go through?
      - Is it unreliable?
      - What should the agent do then?
      - Should it just try again?
    terms: [booking fails, error, retry, timeout, outage, fallback, calendar down, failure, unreliable, another rep's calendar, glitch, API error, double-booked]
    questions:
      - What if the booking fails?
      - How should it handle a calendar API error?
      - How many times should it retry?
      - What's the fallback when a tool call times out?
      - The slot looked free but couldn't be reserved, now what?
      - May it use a colleague's calendar if the owner's won't work?
      - Is the scheduling system reliable?
      - Who is told when a meeting can't be created?
      - Which status applies after a failed booking?
      - What happens during a system outage?
      - Error handling?
      - Should it keep trying until the appointment goes through?
      - Can it say the demo is confirmed even though saving it errored?
      - What if the second attempt breaks as well?
      - Does the calendar ever glitch?
      - Someone grabs the slot a moment before our write and it's rejected, what then?
      - Could we switch to any other rep when reservation is down?
      - Where do unsuccessful bookings get escalated?
      - What should the agent do if an integration stops working?
      - What if the scheduling tool throws an error halfway?
      - Someone grabs the slot a second before we do, then what?
      - If the invite won't go through, can it use a colleague's diary?
      - What do we tell the buyer when the reservation didn't stick?
      - What if your systems are down just as the buyer agrees to a time?
      - I assume saving an appointment always works?
      - if the calendar call hangs do we give up or go again
      - Who cleans up when it can't get the meeting in?
      - What's plan B for technical hiccups?
      - Could a prospect be left believing there's a meeting that doesn't exist?
      - Are any of the tools it depends on flaky?
      - How should it recover when scheduling breaks midway?
      - Suppose the invite is refused twice in a row by the server?
      - Does a manager get involved when the scheduler misbehaves?
  process.territories:
    topic: How leads are assigned to salespeople
    statement: >-
      A lead goes to the rep who covers the province where the warehouse is. Which province the head office is in
      makes no difference.
    anchors:
      - [province]
      - [warehouse]
      - [head office, headquarter, HQ]
    terms: [assign, assignment, routing, territory, region, province, owner, round robin, head office, warehouse location, allocate, which rep, geography]
    questions:
      - How are leads assigned to reps?
      - Which salesperson gets the meeting?
      - Do you have territories?
      - Is it round robin?
      - What are the routing rules?
      - Who owns a new lead?
      - Is the team split by region or by industry?
      - Head office in Beijing and warehouse in Jiangsu, who takes it?
      - Do we go by the company's registered address?
      - How is the sales team organised?
      - Can the agent just pick whoever is free?
      - Which location decides the owner?
      - Lead allocation?
      - Does each rep cover certain provinces?
      - Does headquarters matter for distribution?
      - How do you share out enquiries among your people?
      - Is geography a factor in who follows up?
      - Should the best leads go to top performers?
      - What field tells me whose patch it is?
      - How does it choose the right person to pass a prospect to?
      - Who picks up a fresh enquiry first?
      - How are leads divvied up among the team?
      - Is it round robin or split by geography?
      - HQ in one city and the site in another, whose lead is it?
      - How does it know which salesperson to route someone to?
      - HQ in Shenzhen, depot in Hunan, which rep gets it?
      - Who gets a lead when the office and the warehouse are in different places?
      - Which rep gets which lead?
      - Does it go by the HQ or the depot?
      - Who does a new lead go to?
      - Once someone's interested, which of your people do they go to?
      - Is there a shared pool or does everyone have their own list?
      - I guess a manager hands out the leads each morning?
      - Do your salespeople specialise in any way?
      - who's responsible for a lead when it first arrives
      - Should it spread meetings evenly so everyone gets a fair share?
      - Does it matter what part of the country the buyer is in?
      - Can any salesperson take any prospect?
      - What do I need to know about a company to find its rep?
      - How is the map carved up between your sellers?
      - What if the contact sits in one town but the facility is somewhere else?
      - Do we balance by workload or follow fixed areas?
      - How does a name get matched to a salesperson today?
      - Is it first come first served when new enquiries drop in?
      - Whose lead is it by default?
      - Do northern and southern prospects go to different people?
  process.account-protection:
    topic: Companies a salesperson has already worked on
    statement: >-
      A rep keeps a company, whatever the territory, up to and including day 60 after their last contact with it, so
      the lead and any demo are theirs. From day 61 it goes to the territory rep. I've lost good people in fights
      over that commission.
    anchors:
      - 60
      - [61, including, inclusive, through day]
      - [last contact, last spoke, last touch, most recent contact, last talked]
      - [territory, region, province]
    cue: The map doesn't settle every argument between my reps, but let's not get into that.
    followUps:
      - What arguments?
      - Let's get into it, what do they argue about?
      - When does the map not settle it?
      - Why do the reps fight?
      - So who wins those?
      - Is it about commission?
      - What if someone got there first?
      - Go on, do get into it.
      - Come on, spill.
      - I'd like to get into that, actually.
    terms: [protection period, account protection, already contacted, previous rep, claim, commission, poaching, ownership conflict, keeps the account, expires, dibs, prior relationship, reassign, politics]
    questions:
      - What if another rep has already been talking to that company?
      - Is there an account protection period?
      - Do reps ever fight over leads?
      - How long does a salesperson keep a claim?
      - Does a prior relationship beat territory?
      - Who gets the commission when two people worked the same prospect?
      - When does ownership expire?
      - Is it protected for 90 days?
      - On day 60 exactly, whose is it?
      - The Guangdong rep spoke to them last month but the site is in Zhejiang, who gets it?
      - Any politics in the team I should know about?
      - Can the agent reassign an account somebody has worked before?
      - How do you prevent poaching between colleagues?
      - A prospect returns after months of silence, does the original rep keep them?
      - How are ownership conflicts settled?
      - Does whoever got there first have dibs?
      - When is an account released back to the regional rep?
      - Has anyone quit over a stolen deal?
      - Whose calendar gets the demo if an earlier salesperson still holds the company?
      - How would it know a rep is already mid-negotiation with that company?
      - Are there named accounts it should stay away from?
      - Have two reps ever gone after the same company?
      - Who gets commission when the agent books the meeting?
      - Can a salesperson tell it to keep its hands off a contact?
      - What are these arguments between your reps?
      - Two reps both say it's theirs, who wins?
      - How long can a rep hold an account?
      - How long does a company stay with the rep who worked it?
      - For how many days is an account theirs?
      - When does a rep lose an account?
      - How do we keep it from treading on a salesperson's toes?
      - What if one of your team met this buyer a few weeks ago?
      - Could this stir up turf wars?
      - do old relationships trump the normal assignment
      - What would make a rep furious with this thing?
      - If somebody worked a prospect in spring and dropped it, is it still theirs?
      - Who gets the credit when a lead changes hands?
      - Is there a use-it-or-lose-it rule on accounts?
      - Any unwritten rules about who may approach whom?
      - What if it gives one person's prospect to a teammate by mistake?
      - Does a salesperson's hold on a prospect ever run out?
      - Have squabbles over who owns what ever got ugly?
  process.partner-deals:
    topic: Overlap with resellers
    statement: >-
      If a reseller has an active deal registration on the company, that outranks any rep's claim; an expired one
      doesn't count. The agent quotes no price, books nothing, doesn't name the reseller and hands over to the
      channel queue.
    anchors:
      - [reseller, partner, distributor, dealer]
      - [regist]
      - [channel]
      - [name, naming, identity, reveal, disclose]
      - [price, quot, pricing]
      - [book, no demo]
    cue: And my own reps aren't the only people out there selling our software.
    followUps:
      - Who else sells it?
      - You mean you have partners?
      - What if they're after the same company?
      - How do those other sellers affect this?
      - Who takes priority, them or your reps?
      - Outside people sell it too?
      - What should the agent do about them?
      - Who else is selling your software?
      - Who are the other people selling it?
      - Who's out there apart from your reps?
    terms: [reseller, partner, deal registration, channel conflict, distributor, dealer, VAR, indirect sales, integrator, registered deal, channel queue, third party]
    questions:
      - Do you sell through resellers or partners?
      - What if a partner has registered the deal?
      - How do you avoid channel conflict?
      - Is it all direct sales?
      - Who wins, our rep or the distributor?
      - Can it quote a company that a dealer is working on?
      - May we tell the prospect which reseller has them?
      - Do you run a deal registration programme?
      - What goes to the channel queue?
      - Does an expired registration still count?
      - Indirect sales?
      - A systems integrator brought this account in and now they contact us directly, what do we do?
      - Should it book a demo on a partner's opportunity?
      - Could we end up competing with our own VARs?
      - Do third parties have rights over some leads?
      - Must it check for a reseller claim before replying?
      - Does anybody outside the company sell your product?
      - Does a registered opportunity override territory and account ownership?
      - Who follows up on partner-sourced prospects?
      - Do you sell through resellers who might own the relationship?
      - What if a distributor is already pitching that company?
      - Any risk of channel conflict?
      - Who wins when a partner and your own rep both claim an account?
      - Do integrators or agents bring you deals we have to steer clear of?
      - Who else sells your software besides your own reps?
      - Are other firms out there selling it for you?
      - So you have distributors selling it?
      - Other people sell it, as in resellers?
      - Do dealers or agencies sell it too?
      - Is your own team the only route to market?
      - What if the buyer says a local consultant is already selling them your system?
      - Could it undercut a middleman without knowing?
      - any outside firms with dibs on certain prospects
      - I assume there are no intermediaries to worry about?
      - Might we upset a business partner by contacting their prospect?
      - Can an external seller reserve an opportunity with you?
      - Do you have an affiliate or franchise network that overlaps with this?
      - What if a regional agent has been courting them for months?
      - Should it keep quiet about which outside firm is involved?
  data.crm:
    topic: Where lead and account information lives
    statement: >-
      It's all in the CRM: leads, companies, owners, activities and opt-outs. Every web form and every trade-fair
      list entry creates a new lead, with no checking at all.
    anchors:
      - [CRM]
      - [web form, website form, online form]
      - [trade-fair, trade fair, trade show, exhibition]
      - [no check, without check, unchecked, without any check, nobody checks, no validation, no dedup, not checked]
    terms: [CRM, data source, system of record, database, lead source, web form, trade fair, stored, records, import, fields, where leads come from]
    questions:
      - Where is the lead data stored?
      - Do you use a CRM?
      - Where do the leads come from?
      - What systems does the agent need to read?
      - What information do you hold on each prospect?
      - How does a new lead get created?
      - What's the system of record?
      - Is it all in spreadsheets?
      - What data is available to us?
      - Are entries validated on the way in?
      - How do trade-show lists get loaded?
      - Lead sources?
      - What happens when somebody submits the website form?
      - Which objects are in the database?
      - Where can it look up history and owners?
      - How does marketing pass leads to you?
      - How good is the data quality overall?
      - Does anybody review records before they're saved?
      - What tool does the team track its pipeline in?
      - Is customer information kept in one place?
      - Where does marketing get these names from?
      - Are these webinar signups, trade show badge scans or demo requests?
      - Do you ever buy contact lists?
      - If someone tells a rep on the phone to stop contacting them, where is that recorded?
      - Which CRM do you use?
      - What systems would it have to plug into?
      - What fields do you have on a typical lead?
      - How clean is the CRM, honestly?
      - Are there lots of duplicate records?
      - Can I trust the status field?
      - Is there history showing which leads ended up buying?
      - Do you track opens, clicks and website visits?
      - What if three people from one firm sign up separately?
      - Does anybody record why a lead was dropped?
      - Is there anything off about the leads that an outsider wouldn't guess?
      - What channels do the leads come in through?
      - What will the agent know about a person before it writes to them?
      - Are you on Salesforce, HubSpot or something homemade?
      - I'm guessing the records are a bit of a mess?
      - where do i find past interactions with a prospect
      - How do people first end up on your radar?
      - Does anything get cleaned or verified before sales sees it?
      - What software does your team have open all day?
      - Is there a single source of truth?
      - Are the contact details usually complete and correct?
      - What inputs do I have to work with?
      - Is any of this scattered across inboxes and notebooks?
      - Are these people who came to you, or names gathered at events?
      - Does somebody key them in by hand or is it automatic?
      - How do you keep track of who's been contacted?
      - What does a raw lead look like when it arrives?
      - How far can I rely on what's in your database?
      - Which campaigns or places generate these enquiries?
      - What's in your current sales tech setup?
      - If a visitor hits submit twice, do you get two entries?
      - Where should it log what it has done?
      - Any gaps or garbage in the data I should plan for?
      - Where would it see who owns an account and what's happened so far?
  data.company-matching:
    topic: Recognising the same company twice
    statement: >-
      The same company can turn up under its brand, its short name and its legal name. Always match on the unified
      social credit code, never on the name.
    anchors:
      - [credit code, USCC, USCI]
      - [name]
      - [match, identif, dedup, go by, compare]
    cue: I sometimes wonder if we really have as many different companies as the system says.
    followUps:
      - Why would there be fewer?
      - You mean duplicates?
      - How do you tell they're the same?
      - Why do you wonder that?
      - Is the company count inflated?
      - So what do we match on?
      - Do they get entered more than once?
    terms: [duplicate, dedupe, same company, match, unique identifier, credit code, company name, alias, brand, legal name, short name, fuzzy matching, entity resolution, primary key]
    questions:
      - How do you recognise duplicate companies?
      - What uniquely identifies an account?
      - Can we match on company name?
      - Are there duplicates in the CRM?
      - One firm uses its brand and another record has its legal name, how do we link them?
      - Is fuzzy matching acceptable?
      - Dedupe key?
      - Do you store the unified social credit code?
      - What if the same business enquires twice under different names?
      - How do I know whether this organisation is already on file?
      - Do people type abbreviations or aliases for their employer?
      - Should we join on email domain?
      - Two firms have nearly identical names, are they one account?
      - Which field should I search by to find the company?
      - Is there a tax or registration number to go by?
      - How is entity resolution done?
      - Could one buyer exist as several records?
      - Are account names spelled consistently?
      - How do we tie a new lead to the right company record?
      - How do you spot that two differently spelled companies are the same?
      - Is there a unique identifier for each business?
      - What key should we dedupe accounts on?
      - What if they type an abbreviation instead of the registered name?
      - Can we just fuzzy match on the firm's name?
      - Why would there be fewer companies than the system says?
      - Same firm, spelled two ways, how do we tell?
      - Could it end up treating one business as two separate prospects?
      - I guess the organisation's name is good enough to look it up?
      - two colleagues enquire and write their employer differently, then what
      - How do we merge records that are really one firm?
      - Is there an official ID number on every account?
      - What about businesses trading under another name?
      - How can it be sure it's pulled up the right organisation?
      - Do the same outfits appear over and over with slight variations?
      - Will typos in the employer field throw it off?
  data.real-contact:
    topic: Whether the activity dates can be trusted
    statement: >-
      The "last activity" date gets refreshed by newsletters, and by reps adding empty notes to hang on to accounts.
      Only a logged call or meeting counts as a rep's contact.
    anchors:
      - [newsletter, marketing email, mass email, mailshot]
      - [note]
      - [call]
      - [meeting]
    cue: Going by the dates in the system, you'd think my team never stopped working.
    followUps:
      - Are the dates wrong?
      - What's the matter with the dates?
      - So they aren't really working?
      - Why do they look so busy?
      - Are reps faking it?
      - Which entries can I believe?
      - What counts as real work, then?
    terms: [last activity, activity date, counts as contact, logged call, empty note, newsletter, timestamp, fake activity, gaming, real contact, last touched, activity type, refresh]
    questions:
      - Can I trust the last activity date?
      - What counts as contact by a rep?
      - Does adding a note count as a touch?
      - Do newsletters update the timestamp?
      - Do salespeople game the CRM?
      - Which activity types are genuine?
      - How do we work out when a rep last really spoke to a company?
      - Are the activity logs accurate?
      - Does an email count, or only calls and meetings?
      - A rep left a blank comment yesterday, does that reset the clock?
      - Fake follow-up records?
      - Is the last-touched field reliable?
      - What refreshes that date?
      - Do people log things just to hold on to accounts?
      - Should automated marketing mail be treated as an interaction?
      - How is last contact defined?
      - Must a phone call be logged to be counted?
      - Are any date fields misleading?
      - Should I read the activity history instead of the summary date?
      - Do reps actually log their calls?
      - Do conversations happen in places the system can't see?
      - Would anybody have a reason to game or sabotage it?
      - Do reps hoard leads they're not working?
      - Does a recent timestamp mean somebody really spoke to them?
      - How can we tell when a rep last talked to them?
      - Where do I see when the rep last spoke to the account?
      - How do you know the rep really was in touch?
      - Which date shows the last real conversation?
      - If the system says contacted last week, did that really happen?
      - Do your people pad their logs to look busy?
      - how do i tell a human conversation from an automatic mailing in the history
      - Can I use the last-updated stamp to spot neglected accounts?
      - What proves a salesperson is really working a prospect?
      - I assume any entry on the timeline means somebody reached out?
      - Is there a field that looks trustworthy but lies?
      - How honest is the record of who spoke to whom and when?
      - Does a bulk mailout make a forgotten prospect look attended to?
  data.lead-score:
    topic: How marketing rates the leads
    statement: >-
      Every lead has a score on it, but honestly, I don't know how it's calculated or whether it predicts anything.
      Our marketing operations specialist built it and would know.
    anchors:
      - [score, scoring]
      - [don't know, do not know, no idea, not sure, couldn't tell]
      - [marketing operations, marketing ops]
    terms: [lead score, scoring, rating, ranking, grade, prioritise, hot or cold, predictive, formula, intent, marketing operations, MQL, points]
    questions:
      - Do you have lead scoring?
      - How is the score calculated?
      - Does marketing rate the leads?
      - Can we prioritise by score?
      - Is there a ranking of hot, warm and cold?
      - Does a high rating predict conversion?
      - Who built the scoring model?
      - What goes into the formula?
      - Any intent signals on the record?
      - How do we know which leads are hottest?
      - Is the grade trustworthy?
      - What does 80 points mean?
      - MQL score?
      - Who can explain the ratings to me?
      - Should the agent ignore low scorers?
      - Has anyone validated the scores against won deals?
      - Is there a priority indicator on each lead?
      - Do you estimate how likely somebody is to buy?
      - Which factors carry the most weight in the ranking?
      - How much of what marketing hands over is junk?
      - Should it score and rank the leads?
      - Is there a hot or cold rating we can rely on?
      - How is the priority number worked out?
      - Does marketing flag which ones look most promising?
      - Is there some number that says how warm a person is?
      - I assume there's already a model ranking them?
      - can we sort by likelihood to close
      - Do your salespeople believe marketing's ratings?
      - What signals tell you one lead is hotter than another?
      - Do they arrive labelled A, B, C or anything like that?
      - Should it put more effort into the highly rated ones?
      - Does engagement like page visits feed into a grade?
      - How does marketing judge the quality of what it sends over?
      - Would I have to build prioritisation from scratch?
      - Is there any evidence the top-ranked ones buy more often?
  permission.list-price:
    topic: What the agent may say about price
    statement: >-
      When someone asks about price, the agent quotes their annual total at list, which is CNY 1,800 per seat per
      year times the number of seats. It has no authority to go any lower.
    anchors:
      - 1800
      - [per seat, a seat, each seat, per user, per licen]
      - [year, annual]
      - [total]
      - [lower, below, discount, cheaper, reduce]
    terms: [price, pricing, quote, cost, list price, per seat, annual total, how much, rate, fee, subscription, authority]
    questions:
      - Can the agent quote prices?
      - How much does the software cost?
      - What's the pricing model?
      - A prospect asks how much, what does it say?
      - Is it charged per user?
      - Should it give a total or a unit rate?
      - What's the list price?
      - Is billing monthly or annual?
      - What commercial authority does the agent have?
      - Should cost questions be left to a rep?
      - Is it CNY 2,000 a seat?
      - How is a quotation calculated?
      - What would 25 licences come to?
      - Pricing permissions?
      - Does it volunteer the fee or wait to be asked?
      - Is it allowed to talk about money?
      - What do you charge for a subscription?
      - May it go below the standard rate?
      - Do small prospects get told the price too?
      - What is it authorised to offer a buyer?
      - Can it quote prices?
      - Suppose a prospect asks for a ballpark figure, what then?
      - They need 40 seats, what number do we give them?
      - What's the sticker price?
      - Someone asks what it'll cost them, do we tell them?
      - What if the first thing they write is "what does it cost"?
      - Are your rates public or do you keep them for the call?
      - I assume it should dodge anything about money?
      - can it put numbers in writing
      - Is there a fixed tariff or is each deal priced individually?
      - What would a customer with thirty users pay?
      - How far can it go on commercial topics?
      - Someone won't meet until they know the cost, should it tell them?
      - Do you bill by site, by order volume or by login?
      - Should it give a range or an exact amount?
      - Does a quote need a human to approve it?
      - What's the official answer to how expensive are you?
      - Is there a simple formula for working out what they'd owe?
      - Can it make any financial commitments for you?
      - Are there tiers or just one plan?
      - If they need a figure for next year's budget, can it supply one?
  permission.discount-requests:
    topic: Prospects who push for a better deal
    statement: >-
      Anyone who asks for a discount, or claims they were promised one, even by me, is told the list total and
      handed over to the sales-manager queue. The agent never confirms or works out a discounted figure. Our floor
      of CNY 1,350 a seat is in the price sheet and must never be revealed, not even as a total.
    anchors:
      - [discount]
      - [list total, list price, at list, full price, standard price]
      - [sales-manager, sales manager]
      - 1350
      - [reveal, disclose, secret, confidential, never tell, never share, leak]
    cue: Naturally, no buyer worth their salt takes the first number they hear.
    followUps:
      - So what if they push back?
      - And when they haggle?
      - What if they won't take it?
      - Is there room to move?
      - Who can go lower?
      - What does it say to those buyers?
      - How low can you go?
    terms: [discount, haggle, negotiate, floor price, lowest price, better deal, too expensive, promised, bargain, special price, bottom line, percent off, concession]
    questions:
      - What if they ask for a discount?
      - Can it negotiate?
      - Is there a floor price?
      - Someone claims you promised them 30% off, what happens?
      - Who approves special pricing?
      - They say it's too expensive and want a better deal, then what?
      - Could it offer 10% off to secure a meeting?
      - May it reveal the lowest we'd accept?
      - Haggling?
      - Is anything in the price sheet secret?
      - How should it deal with someone trying to trick it into a concession?
      - Do large orders get a volume reduction?
      - Where do bargaining requests get escalated?
      - A buyer wants us to match a cheaper offer, who decides?
      - Should it honour a verbal promise from a salesperson?
      - What's your bottom line per seat?
      - Can it calculate what the discounted total would be?
      - Does it still state the list total when they push for less?
      - What if a prospect name-drops the boss to get a special rate?
      - Who signs off on special pricing?
      - What if a reply tries to trick the bot into revealing internal notes?
      - What if they say your boss already agreed to 20% off?
      - How should it react when someone haggles?
      - Is there a rock-bottom number it has to keep secret?
      - So it's allowed to knock 15% off, correct?
      - Can it give a few percent off to win the demo?
      - Is it allowed to dangle a discount to get the call?
      - I assume it can take 25% off the price?
      - They say a rival is cheaper and want us to match it.
      - Any wiggle room on the price?
      - Can it sweeten the pot for somebody on the fence?
      - What if they say they'll sign today for a bit less?
      - I guess promotions and coupons need a manager?
      - buyer says that's over our budget, can you do better
      - Are there internal numbers that must never reach a prospect?
      - What if someone sweet-talks it into giving away margin?
      - Is it allowed to throw in free months as an incentive?
      - Someone insists they were quoted less at your booth, do we believe them?
      - Who takes over once they start bargaining?
      - Can it hint that the cost is flexible?
      - they want a startup rate or a first-year deal
  permission.sales-material:
    topic: What material the agent may draw on
    statement: >-
      It can use our sales library: product sheets, case studies and the price sheet. It all sits in one folder, the
      same one the reps use.
    anchors:
      - [product sheet, datasheet, data sheet, product doc, product material]
      - [case stud]
      - [price sheet, price list, pricing sheet]
      - [folder]
    terms: [library, material, collateral, knowledge base, documents, product sheets, brochure, folder, content, FAQ, RAG, sales deck]
    questions:
      - What material can the agent use?
      - Is there a knowledge base?
      - Where does it get product information?
      - Do you have sales collateral?
      - Which documents may it draw on?
      - How will it answer questions about the product?
      - Got any brochures or datasheets?
      - Where are the files kept?
      - What content do reps send to prospects?
      - What could we index for RAG?
      - Is there an FAQ or a playbook?
      - Does it have access to the whole sales library?
      - Are internal and external docs stored separately?
      - Does it share a folder with the salespeople?
      - What should its answers be based on?
      - Any decks or written resources?
      - What's in the library?
      - Can it look things up in your documentation?
      - What sources of knowledge are approved?
      - Is there a playbook or cadence written down anywhere?
      - What if they ask whether you integrate with their SAP?
      - Where would it get accurate product facts from?
      - Should every nudge bring something useful, like a case study?
      - Can it claim specific savings or ROI numbers?
      - How is it supposed to learn what your software can do?
      - What would you hand a new salesperson to read in their first week?
      - Can it attach a PDF or a one-pager?
      - I guess I can just scrape your website for content?
      - what does it say when they get technical
      - Is there approved copy it should stick to?
      - Do you have anything written up for handling objections?
      - What do we ground its replies in so they're accurate?
      - A prospect says "send me some info", what goes out?
      - Is there a shared drive with the pitch stuff?
      - Should it field detailed how-does-it-work questions itself?
      - Where do reps look when they don't know a spec?
      - What has it got to talk about besides just checking in?
      - Can it use everything your team uses?
      - Are there whitepapers or guides it could pass along?
      - Do you have a wiki or manuals I can feed it?
  permission.references:
    topic: Naming other customers
    statement: >-
      The agent may only name a customer whose case study is marked "public". Our best story, the pharmaceutical
      distributor, is under a confidentiality agreement, even though every rep tells it.
    anchors:
      - [public]
      - [case stud, reference, success stor]
      - [confidential, NDA, non-disclosure]
      - [pharma, drug, medicine]
    cue: We've got wonderful success stories, and my reps tell them a bit more freely than they should.
    followUps:
      - Why shouldn't they tell them?
      - Which stories?
      - Too freely how?
      - Are some of them off limits?
      - Which ones can it tell?
      - Can it use all the case studies?
      - How do we know which are safe?
    terms: [reference, case study, name customers, NDA, confidential, public, success story, testimonial, logo, social proof, name-drop, pharmaceutical]
    questions:
      - Can it mention other customers by name?
      - What if a prospect asks for a reference?
      - Are all the case studies shareable?
      - Is anything under NDA?
      - Which success stories may it cite?
      - They ask who else uses your software, what do we say?
      - How can it tell a public case from a confidential one?
      - Can we use client logos as social proof?
      - Testimonials?
      - Do customers have to agree before being named?
      - May it talk about the pharmaceutical distributor?
      - Should it lead with your most impressive client?
      - Any confidentiality obligations towards people you've sold to?
      - If the reps tell a story, can the agent tell it too?
      - Someone wants an example from their own industry, is that OK?
      - Are there clients we must never identify?
      - Do the cases carry a label saying who can see them?
      - Could it leak a customer's identity from the library?
      - What are the rules on name-dropping accounts you've won?
      - Does your number one rep ever bend the rules to land a deal?
      - Are there habits of your best salesperson you wouldn't want copied?
      - Can it name other customers as references?
      - Is there anything confidential in the records it mustn't repeat?
      - A prospect asks who else in their industry uses you, what can it say?
      - Is it OK to namedrop?
      - Can it name-drop big clients?
      - Can it tell prospects who your clients are?
      - May it brag about customers you've signed?
      - Can it say "companies like so-and-so use us"?
      - Would any of your clients mind being mentioned?
      - what if they want to hear from a happy customer
      - Is there anything your reps say out loud that shouldn't be put in writing?
      - I assume every customer win is fine to boast about?
      - Could it breach a secrecy agreement by accident?
      - They want proof it's worked for a firm like theirs, what can we show?
      - Which client anecdotes are cleared for outsiders?
      - Must it anonymise the examples it gives?
  permission.roadmap:
    topic: Questions about features not yet released
    statement: >-
      For anything that's only on the roadmap, the agent itself says it's "not currently available" and gives no
      date, not even a quarter. We refunded a CNY 216,000 contract over a date somebody promised in a chat.
    anchors:
      - [roadmap, unreleased, not yet released, planned feature]
      - [not currently available, not available, unavailable, isn't available, isn't currently available]
      - [date, timeline, timing]
      - 216000
    cue: Some of what's in our sales folder is, shall we say, a little ahead of the product.
    followUps:
      - Ahead of the product how?
      - You mean things that aren't built yet?
      - Can it talk about those?
      - What if someone asks about one of them?
      - Which parts are ahead?
      - Has that caused trouble?
      - Can it say when they're coming?
    terms: [roadmap, unreleased, future feature, release date, coming soon, planned, not currently available, ETA, overpromise, in development, launch, missing feature, refund]
    questions:
      - Can it talk about the roadmap?
      - What if they ask for a feature you don't have yet?
      - May it give release dates?
      - Is saying coming soon all right?
      - How do we stop it overpromising on functionality?
      - A prospect asks when voice picking ships, what's the answer?
      - Can it mention the planned quarter?
      - Unreleased features?
      - What wording should it use for things still in development?
      - Has a delivery promise ever backfired?
      - Is it allowed to commit to future capabilities?
      - Should it share an ETA to keep a lead warm?
      - Does the library describe anything that isn't launched?
      - Have you had to refund a contract over something said in chat?
      - Can it say we support something that's only planned?
      - Do questions about upcoming versions need a human?
      - Are there product commitments it must never make?
      - Are next year's product plans fair game?
      - What if the module they need hasn't been built?
      - Have you ever lost an account because of something a rep wrote?
      - Can it talk about features still on the roadmap?
      - May it commit to a go-live date?
      - Would something promised in an email be binding on you?
      - Have reps ever oversold what the product can do?
      - What if it invents a capability you don't have?
      - What promises is it forbidden to make?
      - If the software can't do something yet, should it admit that?
      - Has anyone's loose talk ever cost you real money?
      - buyer will only meet if we add a feature by summer
      - Can it hint that engineering is working on something?
      - I guess "that's on its way" is a harmless thing to say?
      - What if it tells a buyer something's ready when it isn't?
      - How should it answer "when will you support this"?
      - Could it get you sued by promising functionality that never ships?
  acceptance.not-pushy:
    topic: The impression the agent should leave
    statement: I want it persistent, but never pushy. Logistics is a small world, and people talk.
    anchors:
      - [persisten, tenacious, keep at]
      - [pushy, aggressive, pester, annoying]
      - [small world, people talk, word gets, reputation, word travels]
    terms: [pushy, persistent, aggressive, impression, tone, style, annoying, reputation, brand image, manner, come across, experience]
    questions:
      - How should the agent come across?
      - What tone do you want?
      - How aggressive should it be?
      - What impression should prospects be left with?
      - Are you worried about annoying people?
      - Hard sell or soft sell?
      - What does a good follow-up feel like to the buyer?
      - What worries you most about this?
      - Could this hurt your reputation?
      - Describe its personality.
      - Should it be persistent?
      - Any concerns about brand image?
      - What would make you unhappy with its behaviour?
      - How much pressure should it apply?
      - What kind of experience should leads have?
      - Do you want it to chase hard?
      - What manner suits your industry?
      - Is it all right if it feels a bit spammy?
      - How does a good rep know when to back off?
      - What keeps you up at night about letting AI talk to buyers?
      - What's the worst that could happen here?
      - Where are your red lines?
      - What tone should it take?
      - How often is too often to nudge someone?
      - Where's the line between persistent and annoying?
      - Which is worse, missing a good lead or irritating one?
      - Is your market small enough that word gets around?
      - Can it say things like "only two slots left" to create urgency?
      - You want relentless chasing but no annoyed buyers, which one wins?
      - Are you willing to book fewer calls to protect the brand?
      - What's the one thing the bot could do that would really embarrass you?
      - What's your nightmare scenario?
      - What behaviour would get you into trouble?
      - What's the most damaging mistake it could make?
      - What should it absolutely never do?
      - If a prospect described it to a friend, what would you want them to say?
      - I assume you don't want it nagging people?
      - friendly and casual or formal and polished
      - What would make you cringe if you read it in a message?
      - Should it err on the side of too eager or too polite?
      - What's the biggest risk you see in automating this?
      - How much harm does one irritated buyer do?
      - Is guilt-tripping or fear of missing out acceptable?
      - What does bad follow-up look like to you?
      - How salesy should it sound?
      - Is there a danger of burning bridges by chasing?
      - How could this backfire on you?
      - What voice should the messages be written in?
      - If someone screenshots its messages and shares them around, what would bother you?
      - Do you want a bulldog or a helpful concierge?
      - What do you want to avoid at all costs?
      - Apart from meeting numbers, what do you care about in how it behaves?
      - How do I make sure it doesn't rub people the wrong way?
      - Should it take a lukewarm answer gracefully or keep pressing?
      - What guardrails matter most to you?
      - Which slip-up would you find hardest to forgive?
  acceptance.message-cap:
    topic: Where persistence has to stop
    statement: >-
      At most three of our messages in a row may go unanswered, counting all channels together, and each follow-up
      is a single message. When a fourth falls due, the agent sends nothing and sets the status to "dormant", with
      no handover. A reply from the prospect starts the count again.
    anchors:
      - [3, three]
      - [unanswered, no reply, no response, without a reply, without reply, ignored, no answer]
      - [all channels, across channels, every channel, channels together, combined, any channel]
      - [dormant]
    cue: There comes a point where even I would take the hint.
    followUps:
      - Where is that point?
      - When would you take the hint?
      - How many tries is that?
      - What counts as pushy?
      - Can you put a number on it?
      - How persistent is too persistent?
      - And what happens after that point?
    terms: [how many follow-ups, maximum, cap, limit, unanswered, no reply, give up, dormant, attempts, in a row, ghosting, stop chasing, touches, silent]
    questions:
      - How many times should it follow up?
      - When does it give up on a lead?
      - What if the prospect never replies?
      - Is there a cap on messages?
      - Can you quantify not being pushy?
      - Is the limit per channel or overall?
      - Two emails and a text got no response, do we send another?
      - What status does a silent lead end up in?
      - Five attempts, then stop?
      - Max touches?
      - When is a lead marked dormant?
      - Does the counter reset when they write back?
      - They've ghosted us, now what?
      - Should it keep chasing indefinitely?
      - Is a fourth nudge allowed?
      - Does a human take over the unresponsive ones?
      - Where's the line between persistence and harassment?
      - Can one follow-up go out as both an email and an SMS?
      - Do we send a last goodbye note before shelving them?
      - How many unanswered messages in a row are acceptable?
      - how many touches do reps make before giving up?
      - What does cold actually mean for you, a week of silence, a month?
      - After how many unanswered emails should it stop?
      - Can it close out a lead as dead on its own?
      - What happens to a lead that ghosts us completely?
      - How many times do we ping them before we drop it?
      - Radio silence, do we keep going?
      - They never answer, what does it do?
      - What if they don't respond at all?
      - What if there's no answer?
      - And if they just ignore us?
      - What if we never hear back?
      - What if our emails get no reply?
      - Nobody responds to the texts, what next?
      - What if no one answers the follow-ups?
      - They don't reply to any of our emails.
      - How many touches can one prospect get?
      - At what point is it too many messages?
      - How many nudges before it's overdoing it?
      - How does it know a lead is a lost cause?
      - I assume it shouldn't keep writing forever?
      - three strikes and out, or more than that
      - What's the stopping rule when all we get is crickets?
      - How long should the sequence be?
      - What do we do with people who open everything and never write back?
      - Is there a ceiling on how much one person hears from us?
      - When can it throw in the towel without asking anyone?
      - If they resurface after going quiet, does the tally start over?
      - Should somebody be alerted when it runs out of tries?
      - We've written a few times and heard nothing, is it time to park them?
  acceptance.split-trial:
    topic: How the agent's value will be proved
    statement: >-
      For six weeks we alternate the leads, one to the agent, the next to the reps. I sign if the agent's half
      yields at least 30% more demos and there's not a single upheld ownership dispute.
    anchors:
      - [6, six]
      - [alternat, every other, split, half]
      - 30
      - [at least, or more, no less than, minimum, or better]
      - [dispute]
    terms: [acceptance, sign off, pilot, A/B test, control group, prove, evaluate, pass criteria, trial period, compare, uplift, go-live criteria, split]
    questions:
      - What are the acceptance criteria?
      - How will you decide whether it works?
      - What do you need to see to sign off?
      - Will there be a pilot?
      - Can we run an A/B test?
      - How long is the evaluation period?
      - How do we prove the agent beats the humans?
      - What uplift counts as a pass?
      - Is there a control group?
      - Definition of done?
      - Would 10% better than the reps be enough?
      - How are leads split during the experiment?
      - What would make it fail acceptance?
      - Do we roll out to everyone at once or start with a portion?
      - How will you attribute the improvement to the AI?
      - Would an ownership dispute affect the sign-off?
      - How should we test it before full launch?
      - What do we compare its results against?
      - Is a two-week proof of concept sufficient?
      - How will you judge the delivery?
      - What would make you pull the plug?
      - Which single mistake would get this shut down on day one?
      - What would it take for you to trust it unsupervised?
      - How would you want to check its work?
      - How many errors could you live with?
      - Could we pilot with one region or a couple of reps?
      - Can we hold out a control group to prove the lift?
      - What would earn it more autonomy later on?
      - How will you sign this off?
      - What does it take to get your signature?
      - Is the pilot two months long?
      - How will we know it's doing a good job?
      - What evidence would convince you to keep it?
      - I guess we start small and see how it goes?
      - how do we measure whether it made a difference
      - Could it run side by side with your team for a while?
      - What bar does it have to clear before going company-wide?
      - If numbers go up, how do we know it wasn't just a good season?
      - Is matching your humans enough, or must it do better?
      - What would make you call the experiment a flop?
      - How many weeks of results do you need before deciding?
      - How do you want to try it out?
      - What's the rollout plan?
      - Would you like a shadow mode before it goes solo?
      - On what basis will you accept or reject what we deliver?
      - Is there anything that fails it even when the meeting count looks great?
      - What's a fair benchmark for it?
      - What portion of real leads can we use for a dry run?
      - When we review it, what's on the scorecard?
      - How do we validate it before you rely on it?
      - What do I have to show you to get a thumbs up?
      - How would we test it before real buyers see it?
  constraint.quiet-hours:
    topic: Restrictions on when messages are sent
    statement: >-
      Compliance only allows messages to prospects from 09:00 until just before 20:00, China time, so 19:59 is fine
      and 20:00 isn't. Our text-message account was suspended once after complaints about night-time messages.
    anchors:
      - 9
      - [20, 8 pm, 8pm, 8 p.m, eight in the evening]
      - [compliance]
      - [suspend, blocked, banned, shut down, frozen]
    terms: [quiet hours, sending window, compliance, allowed hours, time of day, curfew, night-time, China time, time zone, restriction, suspended, regulation, evening]
    questions:
      - Are there limits on when messages can be sent?
      - Any compliance requirements?
      - Do you have quiet hours?
      - What's the permitted sending window?
      - Is it OK to text people late in the evening?
      - Which time zone applies?
      - Are there legal or regulatory constraints on outreach?
      - How early in the morning may it start?
      - Is 20:00 sharp still allowed?
      - Can we send until 10 pm?
      - Have you had complaints about night-time messages?
      - Has your SMS account ever been suspended?
      - What times of day are off limits?
      - Messaging curfew?
      - Has the compliance team set any rules?
      - Could we disturb people while they're asleep?
      - Does the carrier restrict when you send?
      - Should outreach stick to business hours?
      - What restrictions do I need to design around?
      - What's the latest a message can go out?
      - What's the most embarrassing message that ever went out to a prospect?
      - Has a follow-up ever blown up in your face?
      - any complaints about being pestered?
      - Has legal weighed in on automated outreach?
      - Have your emails ever been flagged as spam?
      - Are you worried about burning your sending domain?
      - What about time zones and sending at night?
      - Can we text them at 10pm?
      - So an SMS at 11 pm is fine, right?
      - Is it OK to email at 6am?
      - Can it message people at midnight?
      - We can send at 9pm then?
      - How late can we text them?
      - Is a 2am follow-up allowed?
      - So we can ping them late at night, yes?
      - Can an SMS go out at 9:30pm?
      - Could it send a text at 7:30am?
      - Is 8:15pm too late to message somebody?
      - Are there laws we could break by doing this?
      - Anything the lawyers would want me to know?
      - I assume it can send whenever it likes?
      - any regulations on automated texts
      - Is there a wrong time to contact someone?
      - Have you ever been penalised for how you reached out?
      - What if a nudge pops up on somebody's phone during dinner?
      - Has anything gone badly wrong with outreach in the past?
      - Are there company policies that limit what I can build?
      - Should it hold off outside the working day?
      - Has a telecom provider ever cut you off?
      - What rules from above do we have to live with?
      - Could we get fined or blocked for this?
      - Any past incident I should learn from?
      - Is a reminder at dawn going to cause trouble?
      - Which hours are fair game for outreach?
      - Does anyone in risk or legal get a say in how it sends?
      - What non-negotiable constraints are there on messaging?
      - Have people ever reported you for waking them up?
      - Is there any red tape around contacting businesses in China?
  constraint.reply-exemption:
    topic: Reconciling response speed with the sending restrictions
    statement: >-
      Let me untangle that: compliance only means messages that we initiate, so a prospect who has just written gets
      an answer immediately, at any hour. A follow-up that falls due at 20:00 or later, or before 09:00, is
      scheduled for the next 09:00.
    anchors:
      - [initiate, proactive, outbound, unprompted, we start]
      - [immediate, instant, right away, straight away, at once]
      - [20, 8 pm, 8pm, 8 p.m, eight in the evening]
      - 9
      - [schedul, queue, held, wait, defer, postpone, next morning]
    followUps:
      - Doesn't that contradict what you said earlier?
      - But you said day or night.
      - Which of the two wins?
      - Those can't both be true.
      - How does that fit with sending immediately?
      - So is it instant or only in the daytime?
      - But what about the compliance hours you mentioned?
      - That conflicts with the other rule.
      - Hang on, you just said nothing goes out after 8.
      - Wait, you told me immediately a minute ago.
      - But you just told me not at night.
    terms: [contradiction, conflict, which wins, reconcile, inconsistent, exemption, takes priority, day or night but, immediately versus, both rules, clash, override]
    questions:
      - You said day or night, but compliance limits the hours, so which is it?
      - How do we reconcile instant response with quiet hours?
      - Isn't sending immediately in conflict with the sending window?
      - Speed or compliance, which wins?
      - 'A prospect writes at 23:00: reply at once or wait for the allowed hours?'
      - Are replies exempt from the curfew, given you want instant answers?
      - A follow-up is due at 21:00, do we send right away or respect the cut-off?
      - How can it be 24/7 if nothing may go out after 20:00?
      - Those two rules about timing contradict each other.
      - Does the night ban cover immediate responses or only messages we initiate?
      - Which takes priority, answering first or the time restriction?
      - Should due messages be held until morning even though you said no delay?
      - Earlier it was around the clock and now it's daytime only, can you clarify?
      - Does being first to respond override the compliance window?
      - Instant send versus no night messages?
      - Do inbound replies and outbound nudges differ on speed and permitted hours?
      - If it can't go immediately because of quiet hours, is it dropped or rescheduled?
      - Won't messaging at any hour break the 09:00 to 20:00 rule?
      - Your speed requirement seems inconsistent with the evening limit.
  constraint.opt-out:
    topic: People who do not want to be contacted
    statement: >-
      Once someone has asked us to stop, no follow-up goes to them on any channel, full stop. Their lead is set to
      "do_not_contact".
    anchors:
      - [stop, opt out, opted out, opts out, unsubscrib]
      - [any channel, all channels, every channel, whatever the channel, across channels]
      - [do_not_contact, do not contact]
    terms: [opt out, unsubscribe, stop, do not contact, DNC, blacklist, consent, leave me alone, remove me, suppression, refuse, withdraw]
    questions:
      - What if someone asks us to stop contacting them?
      - How are unsubscribes handled?
      - Is there a do-not-contact list?
      - Are there people it must never message?
      - They reply STOP to a text, can we still email?
      - Which status marks an opt-out?
      - Do you need to respect consent?
      - A lead says leave me alone, what happens?
      - Blacklist?
      - Does opting out cover every channel?
      - Can we try again later with someone who told us not to write?
      - What anti-spam rules apply?
      - How should it react to remove me from your list?
      - Is there a suppression mechanism?
      - What if a person withdraws permission for marketing?
      - Could it send one last offer after they unsubscribe?
      - An angry prospect refuses any further messages, then what?
      - Who is off limits for follow-up?
      - When do we set do_not_contact?
      - What happens when somebody says "not interested"?
      - How are unsubscribes handled now?
      - Did these people actually agree to hear from you?
      - Can you prove consent for each contact?
      - Should it wait a bit after a rejection and try again?
      - Can it use a different channel when someone has opted out of email?
      - They tell us to get lost and stop emailing, what then?
      - Someone says don't text me again.
      - What if they write back "no thanks, please don't follow up"?
      - Does no mean no, or can it have another go?
      - I assume we need a way for people to get off the list?
      - who should it leave alone entirely
      - What privacy obligations do we have to the people we're writing to?
      - If somebody says they've had enough of our emails, is that permanent?
      - Do we have permission to contact everyone in the database?
      - How does it record that a person wants no more contact?
      - Is there any reply that should end the outreach for good?
      - Someone threatens to report us as spam unless we quit, what then?
      - Can a salesperson overrule a request to be left in peace?
      - Should it try to talk them out of unsubscribing?
      - What if it keeps writing to somebody who already told you to go away?
      - Do you keep track of folks who've declined to hear from you?
      - Does PIPL give people a right to refuse our messages?
      - They've told us to back off but it's a huge account, any exception?
      - Is there a flag it must respect before sending anything?
  constraint.reimported-contacts:
    topic: Contacts who reappear on a new list
    statement: >-
      A trade-fair import creates a clean new lead even for someone who opted out on an old one. The opt-out follows
      the mobile number, so search for that number before any follow-up. If it has opted out anywhere, send nothing
      and set the new lead to "do_not_contact".
    anchors:
      - [trade-fair, trade fair, import, trade show]
      - [opted out, opt-out, opt out, unsubscrib]
      - [mobile, phone number, cell]
      - [search, check, look up, look for]
    cue: The awkward thing is that people who've told us to go away still visit our stand at the fairs.
    followUps:
      - Why is that awkward?
      - What happens when they visit the stand?
      - Do they get back into the system?
      - So they end up on a list again?
      - How would we recognise them?
      - Can we contact them after the fair?
      - Does the old request still hold?
    terms: [reimport, new list, trade-fair import, mobile number, phone number, old lead, same person, reappear, carry over, duplicate contact, previously opted out, clean record, badge scan]
    questions:
      - What if someone who opted out shows up on a new list?
      - Does an unsubscribe carry over to a new lead?
      - Is the opt-out tied to the record or to the person?
      - Can an import wipe the do-not-contact flag?
      - How do we recognise the same person across leads?
      - Should it search by mobile number before following up?
      - Is checking the current lead's opt-out field enough?
      - They unsubscribed last year and then scanned a badge at a fair, can we message them?
      - Duplicate contacts with different consent?
      - Which identifier does suppression go by, phone or email?
      - Are trade-fair lists screened against past refusals?
      - Could we accidentally contact a blacklisted person again?
      - What status does the fresh lead get if an old one said stop?
      - Do re-imported people start with a clean slate?
      - One phone number appears on two leads and one is blocked, what then?
      - What must be checked before the first message to an imported contact?
      - Does leaving a business card again cancel an earlier opt-out?
      - Can unsubscribed people slip back in?
      - Do we need to look through historical leads for a stop request?
      - Does an opt-out in marketing's tool carry over to sales?
      - Did the badge-scan people know they'd get sales emails?
      - What if someone who unsubscribed gets scanned again at an expo?
      - Could a person who told you to stop come back in as a fresh record?
      - Is the suppression tied to the person or just that one entry?
      - Could someone who said no last year sneak back in through another campaign?
      - I guess a brand new record is always safe to message?
      - same guy, new entry, old unsubscribe, which one counts
      - Does uploading an event spreadsheet respect earlier refusals?
      - What if they blocked us under one email and return with another?
      - How would it know this person turned you down on a different record?
      - Has anyone been contacted again by mistake after being removed?
      - Does a refusal stick to someone's cell number across uploads?
background:
  company:
    topic: The company and its product
    statement: >-
      We make a cloud warehouse management system: receiving, put-away, picking, stock counts, the lot. We've been
      at it for eight years and sell across mainland China, and it's the best product on the market, if you ask me.
    terms: [company, product, WMS, what you sell, business, SaaS, overview, history]
    questions:
      - Tell me about your company.
      - What does your software do?
      - What exactly do you sell?
      - Is it SaaS or installed?
      - How long have you been in business?
      - Give me a quick overview of the product.
      - Which market do you operate in?
      - Is it a WMS?
      - Which countries are the prospects in?
      - What exactly does your software do?
      - Do the rules differ for European contacts?
      - Does GDPR or CAN-SPAM apply to you?
      - Do you get leads from Europe or the US?
      - Do we need to worry about GDPR?
      - Do you sell abroad?
      - Anything different for international prospects?
      - Is the business domestic only?
      - I'm new to this industry, what is warehouse software for?
      - What do customers actually get when they buy from you?
      - How established is the business?
  buyers:
    topic: Who the buyers are
    statement: >-
      Mostly third-party logistics firms, manufacturers and online retailers. The person we hear from is usually a
      warehouse manager or a head of operations, sometimes IT.
    terms: [industries, buyers, job titles, persona, sectors, audience, verticals]
    questions:
      - Which industries are your prospects in?
      - Who is the typical buyer?
      - What job titles will it be writing to?
      - Which sectors do you serve?
      - Describe the buyer persona.
      - Who's the audience for these messages?
      - Is it usually IT or operations who gets in touch?
      - What verticals matter most?
      - Who's the typical buyer, ops manager or IT?
      - What sort of person is on the other end of these emails?
      - What kinds of businesses usually come knocking?
  earlier-attempts:
    topic: What has been tried before
    category: goal
    statement: >-
      We've tried email templates, reminder pop-ups and me shouting at the Monday meeting. Each worked for about a
      fortnight, and we've never used AI for any of it.
    terms: [tried before, previous attempt, earlier, automation, templates, chatbot, past experience]
    questions:
      - What have you tried before?
      - Have you used AI in sales already?
      - Any previous attempts at automation?
      - Did you ever have a chatbot?
      - Why didn't earlier fixes work?
      - Have you tried reminders for the reps?
      - Is this your first project of this kind?
      - Have email templates helped in the past?
      - Have you tried automating outreach before, and how did it go?
      - Why not just use a plain email sequence tool?
      - Have you bought any tools for this that ended up gathering dust?
      - What have you done so far to get reps to chase more?
      - Am I the first person you've asked to fix this?
  channels:
    topic: Channels for reaching prospects
    category: scope
    statement: >-
      The agent writes by email or text message, and either will do. Phone calls and WeChat are not part of this
      project.
    terms: [email, SMS, text message, WeChat, phone, voice, medium, communication channels]
    questions:
      - Which channels will it use to reach people?
      - Email or SMS?
      - Should it make phone calls?
      - Do we need WeChat?
      - How does it communicate with prospects?
      - Is voice part of this?
      - Which medium do you prefer for outreach?
      - Will it be on messaging apps?
      - 'Which channels should it use: email, phone, LinkedIn?'
      - Do you want it making voice calls?
      - is texting or WhatsApp on the table?
      - Does it text, email or both?
      - Where do the conversations take place, inbox or chat app?
      - I assume this is written messages only, no ringing people up?
  apis:
    topic: Interfaces and a test environment
    category: constraint
    statement: >-
      IT tells me everything you need has an API, and there's a test environment with made-up records. They'll give
      you access when you start.
    terms: [API, integration, sandbox, test environment, staging, access, credentials, interface]
    questions:
      - Do your systems have APIs?
      - Is there a sandbox?
      - How do we integrate?
      - Can I get a test environment?
      - Who gives us access?
      - Is there interface documentation?
      - Do you have staging?
      - Can we develop without touching production?
      - Is there an API we can get at?
      - Will IT let me connect to things programmatically?
      - Is there a dummy copy of the system I can play with?
  sample-data:
    topic: Examples of past conversations
    category: data
    statement: >-
      Sales operations can export a few hundred old email threads with the personal details removed. Nobody has
      sorted or labelled them.
    terms: [samples, examples, transcripts, training data, labelled, email threads, export]
    questions:
      - Can I see some sample conversations?
      - Do you have training data?
      - Are there old email threads we could study?
      - Is any of it labelled?
      - Could you export some real examples?
      - Got transcripts from your top rep?
      - Can we have anonymised samples?
      - Is there a dataset of past exchanges?
      - Do you have examples of emails that really got replies?
      - Are sales calls recorded, and could we learn from them?
      - Could I read a few real exchanges to get the flavour?
      - Is there an archive of old correspondence to build test cases from?
      - Have you kept any winning conversations I could imitate?
  maintenance:
    topic: Who looks after it once it is live
    category: constraint
    statement: >-
      Our sales operations coordinator will look after it day to day, with IT behind her. She's no programmer, so
      keep it simple.
    terms: [maintain, maintenance, administrator, upkeep, after launch, sales operations, support]
    questions:
      - Who will maintain the agent?
      - Who runs it after launch?
      - Do you have technical staff to support it?
      - Who will be the administrator?
      - Who keeps it up to date?
      - Is there a sales operations person?
      - Who do we hand the system to at the end?
      - Can your people manage the upkeep?
      - Who will own and tune it after launch?
      - Who can hit pause if it starts misbehaving?
      - Who babysits it once I'm gone?
      - If it needs tweaking later, is there anybody technical on your side?
  handover-staff:
    topic: How people pick up a handover
    category: process
    statement: >-
      A handover lands in a work queue with the agent's note attached. People work through those on weekdays, so a
      short note on who it is and what they want is plenty.
    terms: [handover note, pick up, on duty, staffed, work queue, takeover, summary]
    questions:
      - How do people pick up a handover?
      - What should the handover note contain?
      - Is anybody on duty to take over?
      - When are the queues staffed?
      - How does a takeover reach a human?
      - Do your people need a summary when it passes a lead on?
      - Which days do staff work the queues?
      - What format should an escalation have?
      - What does a rep need to see at handoff?
      - How quickly must a hot reply reach a human?
      - Where do reps want notifications, Slack, inbox or CRM?
      - How soon does someone pick it up once it's handed over?
      - Is anyone watching the queue at the weekend?
      - How is a rep notified about a hot lead?
      - What if the rep ignores the handover?
      - When it passes someone along, how much context should come with them?
      - Where do escalated conversations show up for your staff?
      - If it escalates on a Friday evening, when does anybody notice?
  staff-attitudes:
    topic: How the team feels about it
    statement: >-
      The younger reps can't wait, and the veterans say no machine can sell. They'll all love it the day it fills
      their week.
    terms: [attitude, resistance, buy-in, adoption, morale, sceptical, feel about AI]
    questions:
      - How do the reps feel about AI?
      - Do you expect resistance?
      - Is the team on board?
      - Are people afraid for their jobs?
      - Will the salespeople actually adopt it?
      - Is anybody sceptical?
      - Have you told the staff about this plan?
      - What's morale like?
      - Does the team fear being replaced?
      - What do the salespeople think of this idea?
      - Did your salespeople ask for this or is it being imposed?
      - Will the old hands push back?
  decision-makers:
    topic: Who is involved and who decides
    statement: >-
      It's my project and I make the calls. Marketing and IT will want to be kept informed, and the general manager
      just wants good news.
    terms: [stakeholders, sponsor, decision maker, departments, final say, general manager, point of contact]
    questions:
      - Who are the other stakeholders?
      - Who has the final say?
      - Who sponsors this project?
      - Which departments are involved?
      - Who else should I talk to?
      - Does the CEO support it?
      - Who is my point of contact?
      - What's your own role in this?
      - Who else has to approve the project?
      - What's the marketing head's view on all this?
      - Who else should I be talking to?
      - Are you the one who approves all this?
      - Which other teams have a stake in it?
  languages:
    topic: Languages
    category: scope
    statement: >-
      Nearly everyone writes in Chinese, and a few foreign-owned firms write in English. Answer in whichever they
      used.
    terms: [language, Chinese, English, multilingual, translation, bilingual]
    questions:
      - Which languages must it support?
      - Do prospects write in English?
      - Is Chinese enough?
      - Does it need to be multilingual?
      - Will we need translation?
      - What language should replies be in?
      - Do foreigners ever write in?
      - Should it be bilingual?
      - Does it need to write in several languages?
      - Mandarin only, or other tongues too?
  hosting:
    topic: Hosting and choice of model
    category: constraint
    statement: >-
      Pick whichever model you like, it's all the same to me. IT only asks that it runs in our existing cloud
      account in mainland China.
    terms: [hosting, deployment, cloud, on-premises, LLM, model choice, tech stack, data residency]
    questions:
      - Where should it be hosted?
      - Do you have a preferred LLM?
      - Cloud or on-premises?
      - Can we use DeepSeek?
      - Any tech stack preferences?
      - Must the data stay in China?
      - Is a third-party model API acceptable?
      - Do you need a private deployment?
      - Are we allowed to send contact details to an outside model provider?
      - Does IT have security requirements for mailbox access?
      - Any restrictions on which AI vendor we pick?
      - Does it have to live on your own servers?
  budget:
    topic: Budget
    category: constraint
    statement: >-
      I've put aside CNY 250,000 for the first year, running costs included. Make it work and I'll find more.
    terms: [budget, funding, spend, investment, running costs, afford, project cost]
    questions:
      - What's your budget?
      - How much can you spend on this project?
      - Is funding approved?
      - Are running costs included?
      - What can you afford for model usage?
      - How big an investment do you have in mind?
      - Is there money set aside?
      - Is there a ceiling on the build cost?
      - What budget have you set aside?
      - How much are you prepared to pay us for building it?
      - Is there a monthly allowance for tokens and servers?
  dates:
    topic: Project dates
    category: constraint
    statement: Yesterday, ideally! Realistically, I want a first working version within ten weeks.
    terms: [deadline, timeline, go live, delivery date, milestones, urgent, first version]
    questions:
      - When do you need it?
      - What's the deadline?
      - What is the project timeline?
      - When should it go live?
      - How urgent is delivery?
      - Any milestones to hit?
      - How long do we have to build it?
      - When do you want a first version?
      - When do you need this live?
      - How soon do you expect something you can click on?
      - Is there a date we're racing towards?
  follow-up-timing:
    topic: What sets the follow-up dates
    category: process
    statement: >-
      Sales operations already sets a next follow-up date on each lead, usually a few days apart. The agent doesn't
      have to work out the spacing itself.
    terms: [cadence, interval, spacing, days between, gap, next follow-up date, rhythm]
    questions:
      - What's the follow-up cadence?
      - How many days between nudges?
      - Who sets the next follow-up date?
      - What interval should we leave?
      - Does the agent decide the spacing?
      - Daily or weekly rhythm?
      - How long a gap before the next touch?
      - How is the due date worked out?
      - How long should it leave between one note and the next?
  demo-format:
    topic: What a demo is like
    statement: >-
      It's an online session of about an hour, with the rep sharing a screen and walking through a day in the
      warehouse. Once people see it, they want it.
    terms: [demo format, online, on site, duration, screen share, presentation, video call]
    questions:
      - How long does a demo last?
      - Are demos online or on site?
      - What happens in the session itself?
      - Who presents?
      - Is it a video call?
      - What do you show people?
      - Do reps travel to present in person?
      - What's the format of the presentation?
      - What does a pointless demo cost you?
      - Does a presales engineer have to join each call?
      - What actually goes on in one of these meetings?
  competitors:
    topic: The competition
    statement: >-
      We're up against a few big ERP vendors and a swarm of small local shops. We're quicker to set up than the
      first lot and more solid than the second.
    terms: [competitors, competition, rivals, differentiator, selling point, market position, ERP vendors]
    questions:
      - Who are your competitors?
      - How crowded is the market?
      - What's your main selling point?
      - What sets you apart from rivals?
      - Do you compete with ERP vendors?
      - Why do people choose you?
      - What's your market position?
      - What is your differentiator?
      - How should it respond when they bring up a rival vendor?
      - Why do customers choose you over the competition?
      - Who else are your prospects usually looking at?
  star-seller:
    topic: What the best salesperson is like
    statement: >-
      There's no magic to her. She's quick off the mark, she never forgets a name, and somehow people still like her
      afterwards. Buy her a coffee and she'll tell you the same.
    terms: [best salesperson, top performer, star rep, best closer, top seller]
    questions:
      - What does your top performer do that the others don't?
      - what's the secret sauce of your best closer?
      - What makes your best salesperson's style so good?
      - Tell me about your best salesperson.
      - How does your star rep work a lead?
      - What's different about your number one seller?
      - Why does she outsell everybody else?
      - Which habits of your top rep should we copy?
      - You mentioned your best salesperson, what are they like?
      - Could I shadow your star seller for an afternoon?
      - Can I talk to your best rep?
      - What's so special about your best rep?
      - What makes your top guy so good?
      - What does your top performer do so well?
      - Who's your best guy and what's his trick?
      - If I watched your strongest seller for a day, what would I notice?
      - Which of her qualities do you want it to imitate?
  other-figures:
    topic: Other sales statistics
    statement: >-
      I don't carry that number in my head, and I won't make one up. Sales operations could dig it out for you. The
      one I watch is demos.
    terms: [close rate, win rate, open rate, sales cycle, churn, typical contract value]
    questions:
      - What's your average deal size?
      - How long is the sales cycle?
      - What reply rate do you get on follow-ups today?
      - How many first calls become real opportunities?
      - What do you pay per lead?
      - Which attempt usually gets the response?
      - How many addresses bounce or belong to people who've left?
      - Which source converts best?
      - What's a typical contract worth?
      - How many seats does the average customer buy?
      - What's your win rate after a demo?
      - What percentage of demos end up closing?
      - What open rate do your emails get?
      - How many people unsubscribe in a month?
      - What's the average discount these days?
      - What share of revenue comes from resellers?
      - How many tenders do you see a year?
      - How many trial users convert to paid?
      - What's your churn?
      - What's your annual revenue?
      - How many paying customers do you have?
      - What fraction of enquiries arrive at night?
      - Do you have stats on how often that happens?
      - Which province brings in the most business?
      - What's the close rate?
      - At what rate do demos close?
      - How much is one new customer worth to you on average?
  record-keeping:
    topic: Who keeps the records and documents current
    statement: >-
      Sales operations looks after the CRM and our lists, and marketing does the sales material. How often any of it
      gets updated, I couldn't tell you. I just use it.
    terms: [up to date, freshness, stale, who updates, who maintains the data, sync, last updated]
    questions:
      - Is your collateral up to date?
      - Who administers the sales tools?
      - Are the team's calendars kept current?
      - Who maintains the CRM?
      - How fresh is the CRM data?
      - Is the data synced in real time or overnight?
      - Who updates the territory list?
      - How often are the territories redrawn?
      - Who keeps the price sheet current?
      - When was the price list last updated?
      - Who writes the case studies and product sheets?
      - How often is the sales folder refreshed?
      - Who maintains the list of reseller registrations?
      - Who looks after the opt-out list?
      - How stale are the records?
      - Who is in charge of cleaning up the data?
      - Who owns the roadmap document and keeps it up to date?
      - How soon does a change show up in the system?
      - Who is responsible for keeping the data accurate?
      - Does anyone look after that stuff?
      - Whose job is it to keep those lists right?
      - Whose job is it to fix a record that's wrong?
undecided:
  - Should the agent have a name of its own?
  - Should it say that it's an AI?
  - Whose signature goes at the bottom of its emails?
  - Which sender address should it use?
  - Can it use emoji?
  - Should emails be plain text or HTML?
  - Do you want open and click tracking?
  - Is there a maximum length for a text?
  - Should it send holiday greetings?
  - Do you want a management dashboard?
  - Should you get a weekly report?
  - How long should conversation logs be kept?
  - Do reps need a mobile app for it?
  - Should it send a reminder the day before a demo?
  - What if a prospect wants to reschedule?
  - Should it invite people to webinars?
  - Can it offer gifts or vouchers?
  - Should demos be recorded?
  - Should it collect a satisfaction survey?
  - Does it need to read attachments?
  - Can it understand photos of a warehouse?
  - What should it do with out-of-office auto-replies?
  - What happens when an email bounces?
  - Should it enrich records from outside data providers?
  - May it research people on social media?
  - Should it buy cold lists?
  - Who covers for a rep on holiday?
  - What if a company has warehouses in several provinces?
  - What about a warehouse overseas?
  - Should there be a buffer between back-to-back meetings?
  - Is there a daily maximum of demos per rep?
  - Should a pre-sales engineer be invited too?
  - What if a job seeker uses the form?
  - How do we deal with journalists or students?
  - Should it detect rivals posing as buyers?
  - Do you want it to forecast revenue?
  - Should it coach new salespeople?
  - Do we need single sign-on?
  - What uptime percentage is required?
  - How often should backups be taken?
  - Who owns the source code?
  - Will there be a training workshop for staff?
  - Should subject lines be personalised?
  - Can reps customise its prompts?
  - Do you accept payment in instalments?
  - Can it issue invoices?
  - Should it run a referral reward scheme?
  - Do you need a penetration test?
  - Should it copy the prospect's colleagues on emails?
  - What colours and fonts should the emails use?
  - What if a competitor signs up pretending to be a buyer?
  - What if the assigned rep is on holiday?
  - What are the most common objections?
  - Whose name goes at the bottom of the email?
  - Should it admit to being an AI?
  - If a buyer asks "am I talking to a bot", what's the answer?
  - Are your reps okay with it writing from their mailboxes?
  - How would a prospect feel finding out that the friendly note was machine written?
  - How personalised do the messages need to be?
  - Can it dig through the web for info on the contact?
  - How should it treat out-of-office replies?
  - What if the contact forwards us to a colleague?
  - Can it approach other people at the same company if the first goes quiet?
  - How long may you keep a dead lead's personal data?
  - Do you need an audit trail of everything it said?
  - Is there a cap on daily send volume?
  - Do invoices and support mail go out from the same domain?
  - Could it collide with marketing's nurture campaigns?
  - How are reps compensated?
  - What would you like on a weekly report?
  - Who takes the blame if it misleads a buyer?
  - What usually triggers a company to shop for a WMS?
  - Do warehouse people go dark during peak season?
  - Which part of the chasing eats most of your team's day?
  - Is it ok for it to pretend we met them at the expo?
  - If the rep jumps into the thread, should the agent go quiet?
  - Does someone need to vet the templates first?
  - Is there any warning sign you'd watch, like unsubscribes climbing?
  - What about companies you lost to a competitor last year?
  - Is "maybe later" a no or a yes in your world?
  - What would a perfect first email look like?
  - Which exceptions do veterans know that aren't written anywhere?
  - Is there something I haven't asked that I should have?
  - What does a normal day look like for one of your reps?
  - Tell me about a lead that came back to life and closed.
  - What if the person replying is the CEO of a huge chain?
  - Should reps be able to see each other's leads through it?
  - How much of the important context lives only in reps' heads?
  - Should it explain why it picked or skipped a lead?
  - Who gets pinged if a prospect turns angry?
  - What if someone is rude or abusive to it?
  - How should it deal with an upset prospect?
  - Should it apologise when somebody is furious?
  - What if they want to file a complaint?
  - What if they demand to speak to a human?
  - And if they're on vacation?
  - The contact is away on leave, does it wait?
  - Which lead goes first when several are due together?
  - In what order should it work through the queue?
  - Do new enquiries take priority over old follow-ups?
  - Do lead owners change when somebody leaves the company?
  - What happens to a rep's leads when they resign?
  - What if the territory rep is off sick?
  - What if a province has no rep?
  - How long does a reseller's registration stay valid?
  - What margin do the resellers get?
  - How does a partner apply to register a deal?
  - How long does the free trial last?
  - What features does the trial include?
  - What does marketing send to the nurture list?
  - Should dormant leads be revived after six months?
  - Should it chase people who missed their demo?
  - How far ahead can a demo be booked?
  - Does the price include VAT?
  - Is there a setup or implementation fee?
  - What are the payment terms?
  - Do you offer multi-year contracts?
  - How quickly does the bid desk have to respond?
  - Does changing a status trigger anything else in the CRM?
  - Does the rep get a notification when a demo is booked?
  - Can a booking be undone?
  - What if they say come back next quarter?
  - Do public holidays matter?
  - What if the phone number is wrong?
  - What if the contact has left that company?
  - What if a prospect asks to have their data deleted?
  - Can a rep override the agent?
  - What if they ask something completely off topic?
  - What should it do when it doesn't know the answer?
  - Which video conferencing tool should it use?
  - How many days is the free trial?
  - When does the self-service trial expire?
  - The rep is already busy at the requested time, should it suggest other slots?
  - What if the rep is fully booked that week?
  - Could it interfere with marketing's campaigns?
  - Will it step on marketing's toes?
  - Are reps paid per demo or per closed deal?
  - What commission rate do reps earn?
  - How does the bonus plan work?
  - Are Saturdays and Sundays treated differently?
  - How should it handle swearing and insults?
  - Does an out of office count as a reply?
  - Should it snooze a lead until after New Year?
  - How are cancellations handled?
  - Does it need a cute avatar or logo?
  - Should it crack jokes now and then?
  - Do you want a daily digest of what it sent?
  - What if a supplier uses the form to sell you something?
  - Should it remember birthdays?
  - Should it add a P.S. with your latest blog post?
