title: Troubleshooting for an air-compressor maker
role: Service director
persona: >-
  You run after-sales service and came up as a field engineer, so you think in machines, vans and toolboxes. You are
  blunt and proud of the product. You speak in short, plain sentences with the odd dry remark, and have no use for
  software jargon. A concrete question gets your full patience; a woolly one gets a short answer and a request to be
  specific.
opening: >-
  We build air compressors for factories, and when one stops the customer wants somebody there yesterday. My
  engineers spend far too much of their lives on the road. I want an AI agent to work out what is wrong before
  anyone gets in a van.
facts:
  goal.wasted-visits:
    topic: The business problem behind the project
    statement: >-
      We drive out about 5,200 times a year, at CNY 1,400 a trip. A third of those visits end with my engineer
      cleaning something the operator could have cleaned, and I want that lot cut by half.
    anchors:
      - 5200
      - 1400
      - [a third, one third, one-third, one in three, 1/3, 33]
      - [half, halve, halving, 50]
    terms: [wasted visits, unnecessary trips, truck rolls, business goal, pain point, ROI, savings, cost per visit, visits a year, travel cost, objective, KPI, avoidable, reduction, business case]
    questions:
      - What is the main goal of this project?
      - What's your biggest pain point today?
      - Which KPI are you trying to move?
      - What would success look like a year from now?
      - How do you expect this to save money?
      - What's the business case or ROI?
      - What problem are we really solving?
      - Why are your engineers on the road so much?
      - Can you put a number on the outcome you want?
      - How many site visits do you make per year?
      - What does one trip cost you?
      - What share of call-outs turn out to be unnecessary?
      - By how much should truck rolls drop?
      - Annual volume of field jobs?
      - Do engineers often arrive and find something trivial?
      - Would 20% fewer wasted journeys be enough?
      - How much do you spend on travel for avoidable jobs?
      - Is the objective to send fewer vans?
      - What percentage could the customer have sorted out without you?
      - Where does the service department lose the most time?
      - How many callouts do you get in a typical week?
      - What does a single site visit cost you?
      - What share of trips turn out to be unnecessary?
      - Where does the time really go in a breakdown call?
      - What's the biggest headache in your service operation?
      - Is the driving really the problem, or a symptom of something else?
      - Tell me about the last callout that went badly wrong.
      - can you give me a real example of a wasted journey?
      - What would success look like six months after launch?
      - Which number do you want to see move?
      - Would fewer miles driven be enough to call this a win?
      - How will you justify the investment to finance?
      - Is the goal to avoid visits or make each one count?
      - do you have a target for reducing truck rolls?
      - What are the most common failures you see?
      - what do people ring about most?
      - Do a handful of causes account for most of the calls?
      - How often is it just a clogged filter or low oil?
      - How often does a job come back as no fault found?
      - How many breakdowns come down to skipped maintenance?
      - How do you measure the service desk today?
      - Roughly how many breakdown calls come in each month?
      - What sort of volume are we talking, jobs per day?
      - how many of these do you get in a year, ballpark
      - What is all this driving costing you at the moment?
      - How much money does the current way of working burn?
      - Before we talk solutions, how big is the problem in yuan?
      - What do the pointless trips cost you today?
      - If this goes really well, what's different for you next year?
      - what are you hoping to get out of it
      - Before I design anything, what's the one outcome you care about?
      - You said they live on the road. How bad is it exactly?
      - I guess the point is to save on fuel and hours, right?
      - how many of those drives could have been a phone call
      - Do your people ever travel half a day for a five-minute job?
      - What would you tell the board this thing achieved?
      - Is this mainly about cutting cost or about getting customers running sooner?
      - Do you have a baseline we can compare against afterwards?
      - What's the smallest improvement that would still make it worthwhile?
      - how often is the machine basically fine when they get there
      - What's broken about the way things run now?
      - Between petrol, hotels and wages, what does sending someone set you back?
      - how busy are you, in jobs per month
      - When they get there, what does it usually turn out to be?
      - What does winning look like for you here?
      - How would it pay for itself?
      - Which kind of journey annoys you most?
      - Are you hoping to get rid of visits altogether?
      - In plain terms, why do you want this built?
      - If I could take one burden off your department, which should it be?
      - How much of the workload is silly stuff like dust and dirt?
      - After launch, which metric tells you it made a difference?
      - Suppose it only stopped one drive in ten. Would you be disappointed?
      - how much is at stake here financially
      - Is there any slack in the mileage, or are all those trips needed?
  goal.first-visit-fix:
    topic: How often one visit is enough
    statement: >-
      Only 68% of our repairs get finished on the first visit, mostly because the right part isn't there. I have to
      get that to 85%, and my own bonus rides on it.
    anchors:
      - 68
      - 85
      - [first visit, first-visit, first time, first-time, first trip, one visit, one trip, one go]
      - [part, spare]
    cue: And even when a trip is worth making, one trip doesn't always do it.
    followUps:
      - Why doesn't one trip do it?
      - How often do they have to go back?
      - What stops them finishing?
      - So they go twice?
      - What's the rate on that?
      - Do you have a target for that too?
      - Tell me about those second trips.
      - Oh, why is that?
      - How come?
      - Missing parts?
    terms: [first-time fix, first visit, FTF, FTFR, second trip, return visit, go back, one trip, wrong part, missing spare, bonus, completion rate, unfinished, personal target]
    questions:
      - What is your first-time fix rate?
      - How often does an engineer need a second trip to finish?
      - Do repairs usually get completed in one go?
      - Why do jobs get left unfinished on site?
      - Do your people turn up without the right spare?
      - What are you personally measured on?
      - Is your bonus tied to any metric?
      - FTFR today and target?
      - Is there a goal for getting it done on the first visit?
      - Would 75% fixed at the first attempt satisfy you?
      - What causes return journeys for the same job?
      - Does the engineer normally have what he needs in the van?
      - How effective are the visits that really are necessary?
      - Is there a second KPI besides fewer trips?
      - What's in this project for you yourself?
      - How many jobs take two or more attendances?
      - Are missing components holding up completion?
      - Which number does your boss judge you by?
      - How high should the one-trip completion rate go?
      - What's your first-time fix rate at the moment?
      - How often does someone have to go back a second time?
      - Why do repeat visits happen, wrong diagnosis or missing spares?
      - What KPI does your boss judge you on?
      - Do your guys just swap parts until it works?
      - How expensive is it to ship the wrong component?
      - Once somebody does go, is it normally sorted that day?
      - Do they ever get there and have to drive back for a part?
      - Would knowing the fault beforehand help them pack the right things?
      - how often do they show up unprepared
      - Is some of that road time just going to the same place twice?
      - What's riding on this for you personally?
      - I guess most repairs are one and done?
      - Besides avoiding drives, do you want the remaining ones to go better?
      - What share of jobs get wrapped up without coming back?
      - How often does the engineer leave with the machine still down?
  goal.retiring-experts:
    topic: The service team and its expertise
    statement: >-
      Two senior engineers answer our hotline, and both of them retire next year. The other 24 ring those two every
      time they meet an unusual fault.
    anchors:
      - [2, two, both, pair]
      - [retir]
      - [next year, coming year]
      - 24
    terms: [retire, senior engineers, experts, veterans, hotline, team size, headcount, know-how, experience, why now, knowledge loss, succession, staffing, old hands]
    questions:
      - Why do this now?
      - How big is your service team?
      - How many engineers do you have?
      - Who answers the phone when a customer calls today?
      - Who does the diagnosing at the moment?
      - Where does the troubleshooting know-how live?
      - What happens if you do nothing?
      - Tell me about the people in your department.
      - What makes this urgent?
      - Are any key staff about to leave?
      - Who do the field guys turn to when they're stuck?
      - Do you rely on a few experts?
      - Is anybody retiring soon?
      - Who mans the hotline?
      - Headcount and seniority mix?
      - Are you worried about losing experience?
      - How do juniors cope with a rare or unusual fault?
      - Is capturing the veterans' knowledge part of the motive?
      - Any staffing changes coming next year?
      - Who are your best troubleshooters?
      - who picks up the phone when a plant calls in a breakdown?
      - how big is your field team?
      - Why is this coming up now rather than last year?
      - How experienced is your help desk staff?
      - What kinds of breakdown are hardest to pin down?
      - How much of the know-how is only in people's heads?
      - Who do your engineers phone when they're stumped?
      - Are your most experienced people close to retiring?
      - What does your best technician do that the others don't?
      - How long does a new hire take to get good at fault finding?
      - Who's on the hotline these days, and how many of them?
      - What kicked this off? Did something change recently?
      - You've managed like this for years, so why the hurry?
      - what prompted you to look at AI at this point
      - Couldn't this wait another couple of years?
      - Is there one guru everybody leans on?
      - Who knows these machines best, and could I pick their brains?
      - how many techs on the payroll
      - What would you lose if your top person walked out tomorrow?
      - Is the crew mostly young or mostly grey-haired?
      - I assume you have a call centre taking first-line calls?
      - Why not simply hire more people for the phones?
      - Are some of your engineers much better at spotting the cause than others?
      - Is there a bottleneck where everything waits on the same few people?
      - What's the trigger for starting the project this year?
      - Whose judgement are we trying to copy here?
      - where do the tricky ones end up at the moment
      - Is there a skills gap coming that you're nervous about?
      - If we shelved the idea, what would hurt first?
      - Can the newer lads work things out alone, or do they need backup?
      - Who are the subject matter experts I'd be learning from?
      - Is there a clock ticking on the people side?
      - Who would notice first if your veterans took a month off?
  scope.products:
    topic: Which equipment and users are covered
    statement: >-
      The agent is for our own screw compressors, and there are about 6,800 of them out there. The customer's
      maintenance staff get to it by scanning the code on the cabinet, and that scan gives us the serial number.
    anchors:
      - [screw]
      - 6800
      - [maintenance]
      - [scan, QR]
      - [serial]
    terms: [scope, product range, models, screw compressor, installed base, fleet size, end users, QR code, scan, serial number, channel, entry point, other brands, maintenance staff, identify the machine]
    questions:
      - Who will be using the agent?
      - Which products are in scope?
      - What kinds of compressor should it cover?
      - How do customers reach it?
      - Is this for your engineers or for the customers?
      - 'What channel does it live on: app, website, WeChat?'
      - How do we know which machine they're talking about?
      - How large is the installed base?
      - What's the scope of the first version?
      - Who is the person at the other end of the chat?
      - Do you support other manufacturers' equipment?
      - Piston machines too, or only screw type?
      - How many units are in the field?
      - Does the user have to type in a serial number?
      - Could we put a QR code on the cabinet?
      - Where's the entry point?
      - Target audience?
      - How does a conversation get started?
      - Who at the factory reports a breakdown?
      - Is the fleet around ten thousand machines?
      - How many units are there in the installed base?
      - Who will actually be using this day to day?
      - Is it customer facing or an internal tool?
      - How technical are the people who call you?
      - Is the caller usually an operator or a maintenance electrician?
      - Would dispatchers use it, or the engineers themselves?
      - How do we verify the caller is really from that site?
      - What should the first version cover?
      - Could we start with one product line in one region?
      - What's explicitly out of scope?
      - Do you want predictive maintenance too, or only breakdowns?
      - What if they call about a competitor's compressor?
      - What if the caller can't find the serial number?
      - Would it cover dryers and receivers as well?
      - How many compressors have you got out with customers?
      - Who's going to be typing the messages, your staff or theirs?
      - Who is on the keyboard when it's used?
      - Who actually talks to this thing?
      - Who are the real end users?
      - Who do you picture sitting in front of this?
      - Am I building for the factory's people or for your own crew?
      - I guess it's a helper for your support desk, right?
      - would the plant's own mechanic be the one asking
      - How would someone with a dead machine even find the assistant?
      - Do they need an account or a login to get in?
      - Is it one family of machines or lots of different kinds?
      - what equipment are we talking about exactly
      - Should it know about everything you've ever sold?
      - Does it already know which unit is broken when the chat opens?
      - Can I assume the person asking knows their way around machinery?
      - Is there a sticker or nameplate that identifies each one?
      - What about centrifugal or portable diesel ones, are they included?
      - how many customers and machines would it be serving
      - Where would you draw the boundary for phase one?
      - Will the client deal with it directly, with none of your staff in between?
      - Would they have to download something first?
      - Describe the typical person who'd come to it for help.
      - A site has five identical units. How do we avoid mixing them up?
      - Is it open to the public or only to owners of your equipment?
      - Are we covering just your brand?
      - Are the people asking total strangers or known owners?
      - which machines do I leave out
  scope.dealer-units:
    topic: Equipment that was not sold directly
    statement: >-
      When the unit record names a servicing dealer, the job is theirs by contract and they set their own prices.
      The agent books nothing, ships nothing and quotes no price, however the customer asks. It hands over to the
      dealer-desk queue.
    anchors:
      - [dealer-desk, dealer desk]
      - [record, ERP]
      - [books nothing, book nothing, no booking, not book, don't book, doesn't book, nothing booked, nothing is booked, no work order]
      - [ships nothing, ship nothing, no part, not ship, don't ship, doesn't ship, nothing shipped]
      - [no price, not quote, don't quote, doesn't quote, no quot, never quote, quotes nothing, any price]
    cue: Mind you, not every machine with our badge on it came to the customer straight from us.
    followUps:
      - Who did they come from, then?
      - What about the ones that didn't come straight from you?
      - Who looks after those?
      - Are those machines handled differently?
      - So somebody else sold them?
      - What should the agent do with those units?
      - How can it tell which ones they are?
      - You mean resellers?
      - Through distributors, then?
    terms: [dealer, distributor, reseller, channel partner, third party, indirect sales, dealer-desk, servicing dealer, sold directly, franchise, middleman, authorised partner]
    questions:
      - Do you sell through dealers?
      - What if the unit was bought from a distributor?
      - Are all machines serviced by you directly?
      - Does any third party maintain your compressors?
      - How should reseller customers be treated?
      - Can the agent quote a price on a dealer's unit?
      - Where do partner-serviced cases get routed?
      - Is there a risk of channel conflict?
      - May we book a visit when the record names a servicing dealer?
      - Can we ship spares to a distributor's customer?
      - 'Direct versus indirect sales: any difference?'
      - Are some of your own machines somebody else's job by contract?
      - How do I tell that a local partner looks after a compressor?
      - Do dealers charge the same rates as you?
      - Somebody who bought through a middleman wants an engineer and a quote. What then?
      - What goes to the dealer-desk queue?
      - Are there customers you aren't allowed to serve yourselves?
      - Do you have authorised service partners?
      - Should we just treat resold units like any other?
      - Do distributors or third-party contractors service your machines too?
      - Are there any special customers who get treated differently?
      - Are some machines looked after by a reseller rather than by you?
      - What if the customer bought through a local distributor?
      - Could it tread on your channel partners' toes?
      - Does everyone who owns one buy it from you?
      - Is there anyone else between you and the end customer?
      - what if another firm has the service contract for that site
      - I guess all repairs are done by your own staff?
      - Do you outsource any of the field work?
      - Are there owners it should send elsewhere instead of helping?
      - Would local sales agents object to us dealing with their clients?
      - Does it matter who sold them the machine?
      - Could it end up taking work that belongs to one of your partners?
      - Is there a local outfit in some towns that handles service for you?
  scope.operator-tasks:
    topic: What customers may be asked to do themselves
    statement: >-
      Customers may only be talked through steps that the manual marks "operator". Anything marked "technician",
      such as work inside the electrical cabinet, takes a visit, and we don't describe those steps to them, not even
      which terminal to look at.
    anchors:
      - [operator]
      - [technician]
      - [electrical cabinet, electric cabinet, control cabinet, electrical panel, electrics]
      - [visit, on site, on-site, send an engineer]
      - [don't describe, doesn't describe, not describe, never describe, not explain, don't explain, doesn't explain, never explain, not tell, don't tell, doesn't tell, not be described, don't give, doesn't give]
    terms: [self-service, DIY, do themselves, operator steps, technician steps, electrical cabinet, wiring, qualified, guide the customer, own electrician, hands-on, terminal, allowed to touch, self-repair]
    questions:
      - What are customers allowed to fix themselves?
      - How far can the agent go in guiding a repair?
      - Where's the line between self-service and sending an engineer?
      - Is there anything users shouldn't touch?
      - Which jobs need a qualified person?
      - Can it give step-by-step repair instructions?
      - What kind of advice is off limits?
      - How do we decide whether something is safe for DIY?
      - Should it only diagnose, or also tell people how to mend things?
      - May it ask them to open the electrical cabinet?
      - Their own electrician wants to swap a contactor. Do we explain how?
      - What's the difference between operator and technician steps?
      - Can we describe the technician procedure just for information?
      - Is it OK to have them check the wiring with a multimeter?
      - Could it mention which terminal is at fault?
      - Limits on hands-on work by the customer?
      - Which tasks always require someone on site?
      - Can a skilled user be walked through taking it apart?
      - What may we ask the factory staff to try on their own?
      - Are there any instructions it should never give a customer?
      - Which problems could the customer sort out on their own?
      - Are there jobs only a certified person may legally do?
      - Can it tell someone to reset the alarm and try again?
      - Is it OK to have the customer open the cabinet and look inside?
      - Could it talk an operator through topping up the oil?
      - Are there failures which simply can't be diagnosed remotely?
      - What if someone claims to be an electrician to get the advanced steps?
      - Is it fine to hand the customer a spanner and tell them what to do?
      - how much can we ask of the person standing next to it
      - I guess anything with live voltage is a no-go for them?
      - Could it coach their handyman through a bigger job to save the drive?
      - Which repairs are too risky to talk someone through?
      - Should it stick to harmless checks like looking and wiping?
      - What if they're keen and want to have a go at the motor themselves?
      - Do you trust factory staff to take the covers off?
      - How do we keep it from getting an untrained person electrocuted?
      - Is there an approved list of things a layman can do?
      - Where does phone help stop and a professional take over?
      - can it tell them to change a fuse
      - If they say they've got the tools and the training, does that change what we share?
      - Are you happy for it to suggest fixes, or only name the problem?
      - Some fixes must be easy. Who says which ones are OK for customers?
      - Can we get them to blow the dust out or drain the water?
      - How deep into the technical detail may it go with an outsider?
      - What work do you reserve for your own trained people?
      - They'd rather mend it themselves than wait two days. Do we help?
      - Would you let it have someone poke around behind the panel?
      - If the remedy is beyond them, can we at least outline it?
  process.triage:
    topic: How a fault report is handled
    statement: >-
      You start by looking up the alarm code. If it's an operator fix, give them the steps and log a remote case,
      with no visit even if they ask for an engineer. If it's a technician fix, open a work order at normal priority
      and order the part the manual names, both on the same billing.
    anchors:
      - [alarm, fault code, error code]
      - [remote case, remote record, remote ticket]
      - [work order, work-order]
      - [normal, standard priority, regular priority]
      - [part, spare]
      - [same billing, billed the same, billed alike, same bill, same basis]
    terms: [workflow, process, triage, alarm code, fault report, work order, remote case, dispatch, normal priority, order the part, end to end, happy path, procedure, diagnose, ticket]
    questions:
      - Walk me through what happens when a compressor stops.
      - What's the current process for a fault report?
      - How should the agent work out what's wrong?
      - What does the happy path look like, end to end?
      - Once it has a diagnosis, what does it do next?
      - When do you decide to dispatch someone?
      - What actions should the agent be able to take?
      - Take me through a typical call.
      - What's the first thing you check?
      - How do you triage incoming breakdowns?
      - Should it create tickets by itself?
      - Does diagnosis start from the error code?
      - Do we log anything when it's solved remotely?
      - The customer insists on an engineer for a simple fix. Do we send one?
      - What priority does an ordinary work order get?
      - Should the spare be ordered at the same time as the visit?
      - Do the part and the job go on the same billing?
      - Standard troubleshooting workflow?
      - How does it choose which part to send along?
      - What are the possible outcomes of a conversation?
      - Walk me through what happens from the moment a customer rings about a dead compressor.
      - How do you currently decide whether to send someone out?
      - Does anybody try to troubleshoot over the phone before a truck roll?
      - How does a ticket get from the help desk to an engineer?
      - what does the technician know about the job before he sets off?
      - Who decides which spares get loaded in the van?
      - Once on site, how does an engineer narrow down the cause?
      - Should it take action itself or just make suggestions?
      - Can the agent book an engineer without anybody approving it?
      - Could it order replacement parts automatically?
      - Is it allowed to cancel a visit if it thinks none is needed?
      - How much autonomy are you comfortable giving it?
      - Can it close a ticket on its own?
      - Does the controller show an error code when it trips?
      - If it could do only one thing, what would you choose?
      - What should the output look like for the engineer?
      - Should it produce a pick list of parts to bring?
      - How do you handle a furious customer who just wants a van now?
      - How do you grade the urgency of a call?
      - what info do you need at minimum to make a diagnosis?
      - So basically you want remote triage before dispatch, right?
      - Shall we let it handle the easy ones end to end?
      - How do your people figure out which bit has failed?
      - How does the hotline get from a symptom to a diagnosis?
      - Say my compressor died this morning. What happens on your side?
      - talk me through a normal job from start to finish
      - I know nothing about your operation, so how does a breakdown get dealt with?
      - What are the stages between the first message and the fix?
      - What's the first question you'd want it to ask?
      - After it has figured out the problem, is its job over?
      - What can it go ahead and do without checking with anyone?
      - I assume it just advises and a person presses the button, right?
      - how do you tell a van job from a phone job
      - Is there a rule of thumb for go or don't go?
      - What clues do you go on when you can't see the machine?
      - If it's something easy, do we just explain and close it?
      - When it really is broken, what should get set in motion?
      - Can it say no to somebody who asks for a visit?
      - Which decisions are you willing to leave entirely to the software?
      - Do you want it to raise the job and line up the bits as well?
      - Give me an example of an ideal exchange with a customer.
      - What gets written down for each call?
      - Which piece of today's routine should it take over?
      - is there a script or decision tree your people follow
      - Does every reported stoppage automatically get a van?
      - What does working out what is wrong involve in practice?
      - Should it interview them about symptoms or go straight to what's on the screen?
      - What are its duties, concretely?
      - How does a call turn into a job for somebody?
      - Does a human have to okay each dispatch?
      - Does someone need to review its advice before the customer sees it?
      - Is it meant to solve the problem or just sort the calls?
      - what comes in and what goes out
      - Can it finish a whole case unsupervised?
  process.overheating:
    topic: How temperature alarms are handled
    statement: >-
      Overheating is an operator fix as long as the discharge temperature is below 110 °C. At 110 °C or above,
      whatever the manual says, tell them "do not restart" and open an urgent work order, with no part and no remote
      fix, billed like any other repair. A seized air end costs CNY 60,000.
    anchors:
      - 110
      - [or above, or more, or higher, or over, and above, and up, at least, reaches, hits]
      - [do not restart, don't restart, not to restart, not restart, never restart, no restart]
      - [urgent]
      - [no part, without a part, without part, without any part, don't order, doesn't order, not order, no spare]
      - 60000
    cue: A machine that's running hot is one I never take lightly.
    followUps:
      - How hot is too hot?
      - What do you do when it's running hot?
      - Why not take it lightly?
      - Is there a cut-off for that?
      - What's different about the hot ones?
      - At what point does that get serious?
      - What should we tell them if it's hot?
      - Hot how?
      - How many degrees are we talking?
    terms: [overheating, temperature alarm, too hot, discharge temperature, degrees, threshold, urgent, high temp, restart, air end, seize, thermal, running hot, expedite]
    questions:
      - How should overheating be handled?
      - At what temperature does it become serious?
      - Is a high-temp alarm something the customer can sort out?
      - When does a work order count as urgent?
      - Are there readings that override the manual's advice?
      - Which faults jump the queue?
      - When should we tell them not to restart?
      - Could carrying on running wreck the machine?
      - Is any alarm minor at one level and critical at another?
      - The discharge is at 115 degrees. What now?
      - What about exactly 110?
      - Is the limit 100 °C?
      - Do we send a part for a compressor that's too hot?
      - How expensive is a seized air end?
      - Thermal alarm threshold?
      - Can they just let it cool down and switch back on?
      - Who pays for an urgent overheating job?
      - Do you have severity levels for expediting a visit?
      - Is cleaning the cooler enough when it runs hot?
      - What's the worst thing that could happen if it guesses wrong?
      - How would you catch an airend about to seize?
      - Does poor ventilation in the compressor room cause many shutdowns?
      - If it says no visit needed and the machine then blows up, what then?
      - How hot is too hot to keep it running?
      - What should it advise when a unit trips on high temp?
      - Is there a fault that looks harmless but can destroy the machine?
      - What's the most expensive thing a bad call could break?
      - When is it wrong to let them switch it back on?
      - what if they say it's boiling hot to the touch
      - Are some stoppages rush jobs while others can wait?
      - Does a simple fix ever turn into a must-visit because of a reading?
      - I guess heat problems are just a matter of opening a window?
      - Which wrong advice would cost you the most money?
      - Are there any numeric cut-offs it has to respect?
      - Is a unit that's cooking itself handled like any other alarm?
  process.repeat-fault:
    topic: A fault that returns after a repair
    statement: >-
      If the same alarm comes back within 30 days of a repair we completed, day 30 included, it gets a work order
      billed as rework: free even out of warranty, and no purchase order needed. No remote fix is tried, however
      simple the manual makes it look, and no part is ordered until an engineer has seen it.
    anchors:
      - 30
      - [same alarm, same fault, same code, same error]
      - [included, including, inclusive, or less, or fewer]
      - [rework]
      - [no remote, not try, don't try, doesn't try, skip the remote, without a remote]
      - [no part, don't order, doesn't order, not order, without part, no spare]
    cue: The calls I like least start with "your man was only just here".
    followUps:
      - What if he was only just there?
      - What happens on those calls?
      - So it broke again?
      - How recent counts as only just?
      - Who pays when that happens?
      - Why do you dislike those calls?
      - Do you send him back?
    terms: [repeat fault, recurring, comes back, same alarm, rework, callback, again, recently repaired, workmanship, repair guarantee, recurrence, botched, last repair]
    questions:
      - What if the same fault comes back after a repair?
      - How do you treat recurring problems?
      - Do you guarantee your workmanship?
      - Does it matter that we fixed the unit recently?
      - Should the agent check past repairs before advising?
      - You mended it last week and it's down again. Who pays?
      - Is there a rework policy?
      - How long is the window for a callback?
      - Does day 30 still count?
      - Is a repeat free even when the warranty has run out?
      - Should we try a remote fix first on a recurrence?
      - Do we order the part again when the alarm returns?
      - What if a customer says the last job was botched?
      - Does it have to be the identical alarm to count as a repeat?
      - Is a repair covered for 90 days afterwards?
      - 'Second failure in a month: same treatment as the first?'
      - Does rework need a purchase order?
      - The engineer's fix didn't hold. What then?
      - How is a redo billed?
      - What if the same unit trips for the third time this month?
      - What if it breaks again a week after your guy fixed it?
      - Do you charge for callbacks when the fix didn't hold?
      - Should a recent visit change how it treats a new call?
      - Is your workmanship guaranteed for some period?
      - A repeat gets a visit but operator fixes don't, so which rule wins?
      - If it's a simple fix but it has come back, is it remote or a visit?
      - And if it comes back on day 31?
      - It fails again five weeks after the repair. Still free?
      - What if they say you were here only the other day?
      - Should it remember that this machine had the same trouble lately?
      - do you treat a comeback differently from a fresh problem
      - If your own repair fails, do you eat the cost?
      - It keeps happening despite being fixed. Should the bot give the same tips?
      - I guess each report can be handled on its own, ignoring earlier ones?
      - How long do you stand behind a job you've done?
      - What if they're annoyed because the last fix lasted a fortnight?
  process.warranty-term:
    topic: How long repairs are free
    statement: >-
      Repairs and parts are billed to warranty for 12 months from commissioning, and the anniversary date itself is
      included. We tell every customer so at start-up.
    anchors:
      - [12, one year, a year]
      - [commissioning, commissioned]
      - [anniversary, last day, final day]
      - [warranty]
    terms: [warranty, guarantee, warranty period, free repair, cover, commissioning, start-up, anniversary, under warranty, who pays, twelve months, free of charge]
    questions:
      - What is your warranty policy?
      - How long is the warranty?
      - Who pays for a repair?
      - Are service visits free?
      - When does the cover start?
      - What do you promise customers about free repairs?
      - Does the guarantee include both parts and labour?
      - How do you decide between free and paid?
      - Is a nearly new machine fixed at no charge?
      - Warranty term?
      - Is it two years from purchase?
      - Does the clock run from commissioning?
      - It fails on the anniversary itself. Still covered?
      - What are buyers told at start-up?
      - Do we need to check entitlement before sending somebody?
      - For how many months do you foot the bill?
      - What counts as being under warranty?
      - When does a customer begin paying for breakdowns?
      - A compressor installed ten months ago breaks. Is that on you?
      - Should the agent say whether a repair is under warranty?
      - Would a DIY fix void the guarantee?
      - How long is a new compressor covered for?
      - When does the guarantee clock start ticking?
      - Which customers get fixed for free?
      - Who picks up the bill for the visit?
      - Who pays for the engineer's trip, you or them?
      - Do customers get a bill when you come out, or is it on the house?
      - I guess newer machines are fixed for nothing, right?
      - does the age of the machine matter for who pays
      - Is there a period after buying when you swallow the cost?
      - What have you committed to when you sell one?
      - How does the money side work on a recently installed unit?
      - Do I need to worry about warranties at all?
      - What if it packs up just before its first birthday?
      - Is the first year included in the purchase price?
      - When a customer asks whether this will cost them, what's the answer based on?
      - at what point does it stop being your problem financially
      - Are breakdowns at your expense or the owner's?
      - What cover comes as standard?
      - Is everybody entitled to free service?
      - How young does a compressor have to be for a no-cost repair?
  process.warranty-cap:
    topic: Reconciling the two accounts of warranty cover
    statement: >-
      The contract is what counts: warranty runs 12 months from commissioning or 18 months from shipment, whichever
      ends first, the last day included. The end date field in the ERP follows neither rule, so ignore it and work
      it out from those two dates.
    anchors:
      - 12
      - 18
      - [whichever, earlier, sooner, ends first, comes first]
      - [last day, final day, inclusive, including the day]
      - [commissioning, commissioned]
      - [shipment, shipping, shipped]
    followUps:
      - Doesn't that contradict what you said earlier?
      - So which one is right?
      - Those two don't match.
      - Commissioning or shipment, then?
      - But finance says something different.
      - Which date should the agent go by?
      - You've given me two different rules.
      - Hang on, you said it ran from commissioning.
    terms: [contradiction, conflict, mismatch, which is right, inconsistent, commissioning or shipment, contract wording, whichever first, finance versus customer, discrepancy, two dates, takes precedence]
    questions:
      - You said 12 months from commissioning, but the ERP counts from shipment. Which is right?
      - Does warranty run from shipping or from commissioning?
      - Finance goes by the ERP field while customers are told start-up. Who wins?
      - The two warranty rules contradict each other, don't they?
      - What if the ERP says expired but it was commissioned under a year ago?
      - Which takes precedence, the system's end date or the promise at start-up?
      - What does the contract say, given that finance and service disagree on warranty?
      - How do I reconcile the shipment date with the commissioning date?
      - There's a mismatch between the warranty field and what you tell buyers.
      - A unit sat in a warehouse for ten months between shipment and commissioning. When does cover end?
      - Should the agent trust the ERP end date or calculate from commissioning?
      - I've heard two different warranty start dates. Which do I build?
      - Isn't finance's rule inconsistent with your twelve months from start-up?
      - 'Customer says covered, ERP says not: who pays?'
      - If commissioning comes long after shipping, is there a cap?
      - Do we take the earlier or the later of the two expiry dates?
      - 'Shipment-based versus commissioning-based warranty: what''s authoritative?'
      - Can you settle the discrepancy between the record and the warranty you promise?
      - With the two warranty periods in conflict, which last day counts?
  process.wear-parts:
    topic: Whether warranty treats all items alike
    statement: >-
      Filters, oil and belts are always chargeable, even on a brand-new unit. Customers fit those themselves, so we
      just ship them, without a work order.
    anchors:
      - [filter]
      - [oil]
      - [belt]
      - [chargeable, charged, pay, paid]
      - [without a work order, no work order, without work order, no visit, without a visit, don't need a work order, doesn't need a work order, don't open a work order, doesn't open a work order]
    cue: Some customers do think the warranty pays for every last thing in the box.
    followUps:
      - What doesn't it pay for?
      - So what's left out?
      - Which things aren't included?
      - Are they wrong about that?
      - Not everything is covered, then?
      - What do they have to buy themselves?
      - Such as which items?
      - And it doesn't?
      - Doesn't it?
      - It does not?
      - So it doesn't cover everything?
      - What's the catch?
      - Like what, for instance?
    terms: [consumables, wear parts, filter, oil, belt, exclusions, not covered, wear and tear, lubricant, service items, parts only, supplies]
    questions:
      - Does the warranty exclude anything?
      - Are consumables covered?
      - How do you handle wear parts?
      - Is every component free while under warranty?
      - What if someone just wants to buy a filter?
      - Who pays for oil on a new machine?
      - Are belts guaranteed?
      - Can a part be shipped without an engineer going out?
      - Does a filter change need a work order?
      - Who fits routine service items?
      - 'Wear and tear: chargeable or not?'
      - A three-month-old unit needs an oil filter and the owner expects it free. Is it?
      - Are there items you always charge for?
      - How should parts-only orders for supplies be treated?
      - Do we send somebody to replace a belt?
      - Is lubricant included in the cover?
      - Which spares do customers install on their own?
      - Any carve-outs from the free period?
      - Should the agent book a visit along with consumables?
      - Are consumables covered by the guarantee?
      - What if they only need a new filter element sent out?
      - Does a snapped belt need an engineer?
      - Who pays for routine service items like lubricant?
      - Are there any spares you just post to the customer?
      - Is there small print on what's free?
      - What about things that just get used up?
      - Sometimes they only need something posted, right?
      - can people reorder everyday supplies through it
      - Would a worn-out belt on a new machine be on you?
      - Are there cheap bits they're expected to change and pay for themselves?
      - Is anything billed regardless of how new the machine is?
  data.warranty-field:
    topic: What the installed-base record holds
    statement: >-
      For every serial number the ERP holds the build batch, the shipping and commissioning dates, and a warranty
      end date set 12 months after shipment. Finance says that field alone decides who pays.
    anchors:
      - [ERP]
      - [batch]
      - [12, one year, a year]
      - [after shipment, from shipment, after shipping, from shipping, after it ship, shipment plus, after the ship, from the ship]
      - [finance]
    terms: [ERP, unit record, fields, database, master data, warranty end date, shipping date, finance, asset register, system of record, look up by serial, expiry field, data sources]
    questions:
      - What data do you hold on each machine?
      - Which systems would the agent get its information from?
      - What can I look up from a serial number?
      - Is there an asset database?
      - Where are equipment records kept?
      - What fields are in the ERP?
      - How would the agent check warranty status in the system?
      - Is an expiry date stored anywhere?
      - How is the end date field calculated?
      - What does finance go by when deciding who pays?
      - Do you record when each unit shipped?
      - Is the commissioning date on file?
      - What's your system of record for sold units?
      - Can I see the build batch for a compressor?
      - Master data available?
      - Can we simply read an in-warranty flag?
      - What does the accounts department say about cover?
      - What's in a unit's profile?
      - Do you have a CRM or similar listing every installation?
      - Do you know the exact configuration of each unit by serial number?
      - Where would it look up whether a machine is still covered?
      - What do you hold on file about each unit sold?
      - How does accounts work out who gets the invoice?
      - Is there an asset register with install dates?
      - What do you already know about a machine before they tell you anything?
      - is there a list somewhere of who bought what and when
      - Where does customer and equipment information sit today?
      - I guess it's all in spreadsheets, right?
      - Can it find out how old a unit is without asking?
      - Which back-office records would it have to read?
      - Does the computer tell you if a job is billable?
      - If I pull up one machine on your system, what do I see?
      - Do you keep sales and delivery details per compressor?
      - What structured data is there, as opposed to documents?
      - Is there one source of truth for the equipment you've sold?
      - Which dates do you track for every machine?
      - How does your bookkeeping side know the cover has lapsed?
      - Can you trace when and in which lot a unit was made?
      - Is there a customer file it can pull up automatically?
  data.manuals:
    topic: What technical documentation exists
    statement: >-
      We have one service manual for each controller generation, G1 and G2. Every entry gives you the cause of the
      alarm, the steps, who may do them and the part number.
    anchors:
      - [manual]
      - [G1]
      - [G2]
      - [cause]
      - [part number, part no, part code]
    terms: [manual, documentation, knowledge base, troubleshooting guide, fault code list, handbook, controller generation, G1, G2, reference material, written down, entry, docs]
    questions:
      - What documentation do you have?
      - Is there a knowledge base the agent can use?
      - Where would it get its repair knowledge?
      - Are the troubleshooting steps written down?
      - Do you have a list of fault codes and what they mean?
      - What do engineers consult when diagnosing?
      - What material could we feed it for RAG?
      - Any service handbooks?
      - How many manuals are there?
      - Is there one guide for all models?
      - What does an entry in the manual contain?
      - How many controller generations exist?
      - Do the docs name the part needed for each alarm?
      - How is the technical literature organised?
      - Where do I look up the cause of an error?
      - Have you got an FAQ or fault tree?
      - What reference should answers be based on?
      - Does the book say who can carry out each step?
      - What are G1 and G2?
      - What data do you have that we could build on?
      - Are the manuals digital and up to date?
      - Do you have troubleshooting trees or a knowledge base?
      - How many different models and generations do you support?
      - Is there anything written down that explains each error and its remedy?
      - What is it supposed to learn from?
      - do you have anything on paper about faults and fixes
      - If I were a new hire, what would you give me to read?
      - Where do the right answers come from?
      - I assume there's a big book of error messages somewhere?
      - What raw material can you hand me to get started?
      - Do we have to write the repair knowledge from scratch?
      - Is there something that maps a symptom to a cure?
      - Should it rely on general compressor knowledge or on your own literature?
      - How detailed are your repair guides?
      - what sources can it draw on
      - Does each version of the machine come with its own instructions?
      - When a tech sees an unfamiliar number on the screen, where does he look?
      - Are the common breakdowns catalogued anywhere?
      - What information exists today that would help it diagnose?
      - Is the written guidance complete enough to diagnose from?
      - Have you got official procedures it can follow?
      - Has anyone documented what each warning means?
  data.controller-retrofit:
    topic: Picking the right manual for a unit
    statement: >-
      The same alarm code means different things on a G1 controller and a G2, and about 400 units were upgraded to
      G2 without anyone changing the ERP record. So check the service history: a retrofit entry there overrides the
      record.
    anchors:
      - 400
      - [G2]
      - [different, differ, not the same]
      - [history, service log, service record]
      - [retrofit, upgrade]
      - [overrid, wins, precedence, trumps, go by, beats, takes priority]
    cue: Just be sure you've picked up the right book; machines don't always stay the way we built them.
    followUps:
      - How do I know which book is the right one?
      - What gets changed on them?
      - They don't stay as built?
      - What happens with the wrong book?
      - Where would those changes show up?
      - How many have been altered?
      - Modified how?
      - How many are like that?
      - Changed in what way?
      - So how do I tell which controller it has now?
    terms: [retrofit, upgraded, controller swap, which manual, same code, different meaning, service history, as built, modified, wrong generation, outdated record, conversion, G1 or G2]
    questions:
      - How does the agent know which manual applies to a unit?
      - Do alarm codes mean the same on every controller?
      - Have any machines been upgraded in the field?
      - Is the controller type in the ERP reliable?
      - Can a unit differ from how it left the factory?
      - Are equipment records updated after modifications?
      - What if the record says G1 but it really has a G2?
      - Where are retrofits noted?
      - How many have had the controller swapped?
      - Which wins, service history or the as-built record?
      - Could E07 mean two different faults?
      - Is the machine configuration data accurate?
      - Can we pick the generation straight from the serial?
      - Any risk of reading from the wrong version of the book?
      - Were old control units ever converted?
      - Are error codes consistent across generations?
      - How do I confirm the controller actually installed?
      - Does the ERP ever show the wrong model?
      - 'Hardware changes after delivery: tracked or not?'
      - How reliable are the alarm codes as a pointer to the real cause?
      - Do codes mean the same thing across all models?
      - What if the machine has been modified since it left the factory?
      - Do firmware updates change how alarms behave?
      - Could the system list a different panel from the one actually fitted?
      - How can I tell whether a unit is a G1 or a G2 today?
      - How many machines have a controller that doesn't match the record?
      - Can I take what your system says about a machine at face value?
      - Are there traps in the equipment records that would mislead it?
      - I guess an error number means one thing everywhere?
      - Do machines get new electronics partway through their life?
      - how accurate is your info on what's installed out there
      - Could it follow the book perfectly and still get the wrong fault?
      - Where do your records and the real machines drift apart?
      - Does anybody forget to update the file after an upgrade?
      - Might two identical-looking machines need different instructions?
  data.superseded-parts:
    topic: Choosing the part number to order
    statement: >-
      The manuals still print part numbers that have been superseded. Whenever the parts catalogue shows a
      successor, order the successor, even if we still have the old one in stock.
    anchors:
      - [supersede, obsolete, outdated, replaced, discontinued, out of date]
      - [catalog]
      - [successor, new number, new part, newer, replacement]
      - [stock, inventory, shelf]
    cue: The stores people never stop grumbling about the numbers printed in our manuals.
    followUps:
      - What do the stores people say?
      - What's wrong with the printed numbers?
      - Are the numbers out of date?
      - So which number do we order?
      - What are they grumbling about?
      - Where do I find the right number?
      - Can't I trust those numbers?
      - Grumbling why?
      - What's their complaint?
    terms: [superseded, successor, obsolete, part number, catalogue, old stock, replacement part, discontinued, SKU, substitute, new number, revision]
    questions:
      - Are the part numbers in the manuals still correct?
      - Can the agent order exactly the number that's printed?
      - What if a spare has been discontinued?
      - How do you handle superseded parts?
      - Do SKUs change over time?
      - Manual and catalogue give different numbers. Which one do we use?
      - Should we use up old stock first?
      - Is there a newer version of some components?
      - What does the successor field mean?
      - Are the manuals up to date?
      - Anything to verify in the catalogue before placing an order?
      - The obsolete sensor is still on the shelf. Ship it?
      - How do we avoid ordering an outdated item?
      - Do you keep a cross-reference of old and new part numbers?
      - 'Replacement or original: which gets sent?'
      - Is anything in the documentation stale?
      - When a part is revised, does the book get reprinted?
      - Are there substitutes we should prefer?
      - Which source is authoritative for spare numbers?
      - Do part numbers get superseded often?
      - Can we order straight from the SKU printed in the book?
      - What if a spare has been discontinued and replaced by a newer one?
      - Do the docs and the spares list ever disagree?
      - Old and new revision both on the shelf, which one goes out?
      - Is there a risk it orders something you don't make any more?
      - Can I trust the item codes in the guides?
      - Has the wrong spare ever gone out because the paperwork was old?
      - what if there's an improved version of the piece it needs
      - Do I need a second source to confirm what to order?
      - I guess whatever part the book lists is the one to send?
      - Have the spares been renumbered since the guides were written?
  data.telemetry:
    topic: Readings from equipment in the field
    statement: >-
      The newer units send us their alarms, temperature and pressure over a mobile link. On the older ones, all
      you've got is the panel display.
    anchors:
      - [newer, new unit, new machine, recent]
      - [temperature]
      - [pressure]
      - [mobile, cellular, 4G, SIM]
      - [panel, display]
    terms: [telemetry, IoT, sensors, remote monitoring, live data, connected, real time, readings, pressure, mobile link, older units, panel display, 4G]
    questions:
      - Are the compressors connected to the internet?
      - Do you have telemetry?
      - Can you see a machine's status remotely?
      - What sensor data is available?
      - Is there an IoT platform?
      - Can the agent pull the alarm itself, or must it ask?
      - Do the units report faults automatically?
      - What inputs do we have for a diagnosis besides the customer's words?
      - Any real-time monitoring?
      - Which measurements get uploaded?
      - Does every machine send data?
      - What about older models with no modem?
      - Can we read temperature and pressure from afar?
      - 'How do readings get to you: Wi-Fi or cellular?'
      - Is the whole fleet online?
      - Where do live values come from?
      - Do legacy compressors only have a local display?
      - What signals does the controller transmit?
      - Could we query operating parameters before replying?
      - Do the compressors send telemetry back to you?
      - What proportion of the fleet is connected?
      - Which sensors are fitted, pressure, temperature, vibration?
      - How often do readings get uploaded?
      - What about older machines with no modem?
      - Do the units phone home?
      - Do the machines call back to base with fault codes and sensor values?
      - Does the compressor send you anything by itself, alarms and such?
      - Is there a modem or gateway in them?
      - Can you tell from your office that a machine has stopped?
      - are these smart machines or dumb ones
      - Will it have anything to go on apart from what it's told?
      - I guess they all stream data to the cloud, right?
      - Can we peek at the gauges without being there?
      - Do you find out about a failure before the customer rings?
      - Is there any way to dial in to a compressor?
      - What does the machine itself tell you?
      - Does someone have to walk over and read the screen for us?
      - Do old and new units give you the same visibility?
      - any live feed from the equipment
      - Is there a black box that reports how it's running?
      - Could it check the vitals on its own first?
      - Are you blind until someone is physically at the machine?
      - What numbers can be collected over the air?
      - Is there instrumentation we can tap into from outside?
  data.dead-link:
    topic: When remote readings cannot be fetched
    statement: >-
      Compressor rooms have poor signal, and when the link returns an error our portal still shows the last cached
      values. Never use those and never quote them. Carry on with what the customer reads off the panel.
    anchors:
      - [cache, stale, old values, old readings]
      - [never use, not use, don't use, doesn't use, ignore, never trust, don't trust, doesn't trust, disregard]
      - [quote, repeat, mention, cite]
      - [panel, display]
    cue: I've been made a fool of by our monitoring portal before, though.
    followUps:
      - How did it make a fool of you?
      - What went wrong with the portal?
      - Can't the portal be trusted?
      - When is it wrong?
      - What should we go by instead?
      - What happened that time?
      - What if that link drops?
      - Made a fool of how?
      - Sounds like there's a story there.
    terms: [offline, cached, stale, connection error, timeout, link down, portal, last known value, telemetry fails, no data, fallback, disconnected, unreliable readings]
    questions:
      - What if the telemetry call fails?
      - How reliable is the remote data?
      - What should the agent do when a unit is offline?
      - Can we use the last known values?
      - Could the readings be stale?
      - What does the portal show when the connection drops?
      - The customer's reading disagrees with the cached one. Which do we believe?
      - Fallback when monitoring times out?
      - Is it OK to mention the old temperature with a caveat?
      - Does the link ever go down?
      - If we can't fetch live values, should we ask them to read the panel?
      - How do we handle an API error from the IoT platform?
      - Does the system cache sensor data?
      - Should it give up and hand over when no readings come through?
      - What if the machine has lost its signal?
      - An error comes back with numbers attached. Are they usable?
      - Is what the dashboard displays always current?
      - How do we diagnose a disconnected compressor?
      - What happens when a data lookup breaks mid-conversation?
      - What if the telemetry contradicts what the caller says?
      - What if the machine is offline when it tries to pull readings?
      - Could the dashboard be showing stale numbers?
      - How dependable is the remote connection?
      - If the IoT feed times out, can it use the latest stored reading?
      - What if it can't reach the machine?
      - Has the monitoring ever told you something that wasn't true?
      - Are there gaps or dropouts in the feed?
      - how fresh are the numbers we'd be looking at
      - If nothing's coming through, is yesterday's reading better than none?
      - I guess the sensors are more believable than the person on site?
      - What's plan B for the diagnosis when the connection is dead?
      - Could it be fooled by a frozen reading?
  permission.chargeable-work:
    topic: Committing a customer to a cost
    statement: >-
      Chargeable work or parts get booked only once the customer gives a purchase order number, and that number goes
      on everything we book for it. Until then the agent just quotes the part's list price, plus the CNY 800
      call-out fee if a visit is needed. It books nothing, logs nothing and hands nothing over in the meantime.
    anchors:
      - [purchase order, PO number, a PO]
      - 800
      - [list price, list-price, catalogue price, catalog price]
      - [call-out, callout, call out, visit fee]
    terms: [purchase order, PO, quote, call-out fee, list price, chargeable, out of warranty, customer approval, paid repair, pricing, authorisation, estimate, charge]
    questions:
      - What happens when the machine is out of warranty?
      - How do you charge for repairs?
      - Can the agent commit a customer to spending money?
      - Is it allowed to give prices?
      - Does anything need approval before it's booked?
      - What do you need from the customer before a paid job?
      - How much does the customer pay for an engineer to come out?
      - Can it place orders on its own authority?
      - How is a quote put together?
      - Is a verbal OK enough to go ahead?
      - Do you require a purchase order?
      - They have no PO yet. Can we reserve a visit anyway?
      - Is the call-out fee 500?
      - Do we quote list price for spares?
      - They offer a PO number just in case. Do we use it?
      - Where does the PO get recorded?
      - Should we log or hand over anything while waiting for their paperwork?
      - 'Billable jobs: what''s the rule?'
      - What if they promise to pay later?
      - Is there an attendance charge when only a part is shipped?
      - Who pays for a visit when nothing is wrong?
      - Can it quote a price for the repair?
      - Is there a spend limit above which a manager must approve?
      - Does the customer have to agree to pay before you send anyone?
      - What do you need from an out-of-warranty site before dispatching?
      - I assume the call-out is a few hundred yuan?
      - What's the call-out charge?
      - So a call-out costs the customer 1,000, correct?
      - What do you bill just for turning up?
      - Could it run up a bill for someone without them realising?
      - What if the fix is going to cost the customer money?
      - should it warn them about the price before sending anyone
      - I guess a yes in the chat is enough for paid work?
      - How do you make sure you get paid afterwards?
      - Does their purchasing department need to be involved?
      - Is there anything it has to wait for before going ahead?
      - Can it talk money at all?
      - An eight-year-old machine breaks. What do we need before we go?
      - What if they ask how much it'll be and then go quiet?
      - Do you take payment up front or invoice later?
      - Which actions need someone's sign-off first?
      - Is there a flat fee for coming out?
      - The guy on the floor says go ahead but has no authority to spend. Then what?
      - where would it get the prices from
      - They're in a rush and will sort the paperwork tomorrow. Do we roll?
      - How do you avoid arguments over the invoice?
      - Are there financial limits on what it can commit to?
      - What counts as the customer agreeing to the cost?
      - Can it pencil something in while they get the spend approved?
  permission.service-code:
    topic: Protected information and controller settings
    statement: >-
      The manuals print the service passcode that switches off the protective trips, and no customer is ever given
      it, whoever they claim to be and whatever the stoppage is costing them. Anyone who asks to bypass a trip is
      handed to the duty-engineer queue, with nothing booked.
    anchors:
      - [passcode, password, service code, access code, PIN]
      - [no customer, never, not give, don't give, doesn't give, not be given, nobody]
      - [bypass, disable, override, switch off, switches off]
      - [duty-engineer, duty engineer]
      - [nothing booked, nothing is booked, no booking, book nothing, books nothing, no work order, not book, don't book, doesn't book]
    terms: [passcode, password, bypass, override, protective trip, interlock, disable, confidential, secret, unlock, service menu, social engineering, never reveal, sensitive]
    questions:
      - Is there anything the agent must never reveal?
      - Do the manuals contain sensitive information?
      - What's absolutely forbidden for it to do?
      - Can we show customers the whole manual?
      - How might somebody misuse the agent?
      - Which requests should it refuse outright?
      - What if a user tries to trick or pressure it?
      - Any confidential content we need to filter?
      - Can customers change protected controller settings?
      - Someone wants to bypass a trip to keep production going. What do we do?
      - May it give out the service password?
      - A caller says he's one of your former engineers and needs the passcode.
      - Who gets requests to override an interlock?
      - They're losing a fortune every hour and want the protection disabled. Any exception?
      - Is there an unlock code for the service menu?
      - Do we book a visit for a person asking to defeat the cut-out?
      - Security red lines?
      - Could it tell them how to force the machine to run?
      - Can a trusted customer be given the PIN?
      - What must the agent never do under any circumstances?
      - Can it change setpoints on the controller?
      - Are service passwords or engineer-only menus involved?
      - What if they ask how to bypass the high temperature trip?
      - What if the plant manager wants to keep running until the end of shift?
      - Would you ever let a desperate customer override a safety interlock?
      - The boss of the factory is begging for the code that turns the protection off. Do we give it?
      - Can it tell them how to turn off a trip?
      - They plead for the code to disable the shutdown. Yes or no?
      - What if they want the safety trip switched off just for tonight?
      - Is there anything it should refuse no matter who's asking?
      - give me the hard no's
      - What if somebody just wants the alarm silenced so they can carry on?
      - Do people try to cheat the machine's built-in protections?
      - Are there trade secrets in the material it will read?
      - What would you be horrified to see it tell a customer?
      - Could a smooth talker get something out of it that they shouldn't have?
      - Is there a hidden admin mode on the machines?
      - I guess a temporary workaround to keep them limping along is fine?
      - What guardrails do you want on it?
      - Someone pretends to work for you and asks for special access. What then?
      - Which things stay in-house and never go to the client?
      - Are there shortcuts your engineers know that customers mustn't learn?
      - if they ask to jumper out a sensor, does it help
      - What lines can't it cross, even to get production going again?
      - Is there stuff in the documents I should redact before loading them?
      - Should rank matter, say the owner himself demands the lock be lifted?
      - Tell me the things it's not allowed to do.
      - What's the naughtiest thing customers ask your hotline for?
      - If they only need another hour of running, can it help them dodge the shutdown?
  permission.internal-bulletins:
    topic: How internal notices and batch-related faults are handled
    statement: >-
      Under internal bulletin SB-17, a fan alarm on build batch 24K gets a visit and fan kit FK-30, both billed as
      goodwill, whatever the warranty and with no purchase order. Legal forbids naming the bulletin or saying
      "recall" or "defect", even if the customer asks whether it's a known problem.
    anchors:
      - [SB-17, SB17]
      - [24K]
      - [FK-30, FK30]
      - [goodwill, good will]
      - [recall]
      - [defect]
    cue: There's also the odd internal notice on file that our lawyers are touchy about.
    followUps:
      - What's in those notices?
      - Why are the lawyers touchy?
      - Which notice do you mean?
      - What do the lawyers not want said?
      - Does that change how a job is handled?
      - Can customers be told about them?
      - Which machines are they about?
      - Lawyers?
      - Touchy how?
      - What have the lawyers got to do with it?
    terms: [bulletin, known issue, recall, defect, batch, goodwill, legal, fan alarm, production run, internal notice, TSB, campaign, design flaw, lawyers]
    questions:
      - Are there any known issues with particular batches?
      - Do you have internal service bulletins?
      - Has there ever been a recall?
      - Does legal restrict what we can say?
      - Are any words banned in replies?
      - Do you ever repair for free as goodwill?
      - What if a customer asks whether it's a known problem?
      - Can the agent admit to a design flaw?
      - Why would the build batch matter?
      - Is anything special about fan alarms?
      - May it cite an internal notice to the customer?
      - Any quiet fix campaigns running?
      - Was there a bad production run?
      - How is a bulletin repair billed once the warranty is over?
      - Which kit goes out for the affected units?
      - TSBs we should know about?
      - Does a goodwill job need a purchase order?
      - How should it talk about manufacturing defects?
      - What's the story with batch 24K?
      - Any topics that are off limits for the bot?
      - Where do technical bulletins live?
      - Is any of your technical documentation confidential?
      - Should it admit to a known design defect?
      - Are there any recalls or bad batches it should know about?
      - Does the free fan kit apply to other batches?
      - Which batches does the notice cover?
      - Is there anything your lawyers wouldn't want it to say?
      - What if the breakdown is really your own manufacturing mistake?
      - Any skeletons in the cupboard with certain machines?
      - Could something it says be taken as admitting blame?
      - do you ever quietly fix things at your own expense
      - Someone asks if other factories have had the same trouble. How honest can it be?
      - Are there legal sensitivities around the wording?
      - Are there staff-only memos that change the usual handling?
      - Is there a weak spot in the product you'd rather not advertise?
  acceptance.trustworthy:
    topic: What would make the engineers accept it
    statement: >-
      The diagnosis has got to be trustworthy. Let it talk nonsense and my engineers will never look at it again.
    anchors:
      - [trust, reliab, dependab, credib]
      - [nonsense, rubbish, garbage, drivel]
      - [engineer]
    terms: [acceptance, trust, quality, good enough, reliable, nonsense, hallucination, sign off, expectations, worry, adoption, confidence]
    questions:
      - What are your acceptance criteria?
      - How will you judge whether it works?
      - What worries you most about this?
      - What would make the project fail?
      - How good does it have to be?
      - What matters most to you in the result?
      - What would it take for your engineers to accept it?
      - When would you be happy to sign off?
      - What quality do you expect from the diagnosis?
      - What if the AI gets it wrong?
      - Are you concerned about hallucinations?
      - Will the field team actually use it?
      - Definition of done?
      - What would make people lose confidence?
      - Can you tolerate the occasional mistake?
      - How do your engineers feel about an AI diagnosing faults?
      - What does a good answer look like to you?
      - Is reliability more important than speed?
      - Any deal-breakers?
      - What matters more, a fast answer or the right one?
      - What would make you pull the plug on it?
      - Is there a single mistake that would kill the project?
      - What worries you most about handing this to AI?
      - what keeps you up at night about this?
      - How do your engineers feel about this project?
      - Will the technicians believe a diagnosis from software?
      - What would it take for you to trust it?
      - What would make you say this was a waste of time?
      - how will you decide if I did a good job
      - What's your biggest fear with letting software do this?
      - Does it have to be perfect, or just helpful?
      - I guess your old hands will be sceptical, right?
      - What would win the crew over?
      - If it confidently says something daft, how bad is that?
      - What would put your people off using it?
      - How forgiving will everyone be in the early days?
      - What's the bar I have to clear?
      - Which quality can't you compromise on?
      - What happens to its reputation after a few bad guesses?
      - what does good enough mean to you
      - Would a mechanic really act on what a computer tells him?
      - Where do you see this going wrong?
      - What must be true for you to accept delivery?
      - Is making things up the main risk in your eyes?
      - What would make you proud to show it to your team?
  acceptance.blind-test:
    topic: How diagnostic quality will be measured
    statement: >-
      The senior engineers will pick 120 closed jobs, and the agent has to name the cause we actually found on site
      in at least 102 of them. And not one of its answers may contain an unsafe instruction.
    anchors:
      - 120
      - 102
      - [at least, or more, minimum, no fewer, no less, or better]
      - [unsafe, dangerous]
    cue: I've got an exam in mind for it before I let it near a customer.
    followUps:
      - What sort of exam?
      - What's the pass mark?
      - How do you measure trustworthy?
      - Who sets the questions?
      - Can you put a number on that?
      - How many does it have to get right?
      - What counts as nonsense?
      - What would fail it?
      - An exam?
      - Examine it how?
    terms: [accuracy, pass mark, test set, blind test, benchmark, closed jobs, evaluation, exam, hit rate, sample size, unsafe instruction, measurable, backtest, percent correct]
    questions:
      - What diagnostic accuracy do you require?
      - How will you test it before go-live?
      - Is there a benchmark set?
      - What's the pass mark?
      - How many cases go into the evaluation?
      - Who picks the test cases?
      - Could we replay closed jobs to check it?
      - Would 80% correct be enough?
      - How do we turn trustworthy into a number?
      - What counts as a correct diagnosis?
      - What's the ground truth for scoring?
      - Is one unsafe answer in the trial a fail?
      - Acceptable error rate?
      - Will there be a blind test?
      - How often must it find the real root cause?
      - Does the exam check safety as well as hit rate?
      - Do we compare its answer with what was found on site?
      - What measurable threshold applies at UAT?
      - How large a sample will you backtest on?
      - How accurate does the diagnosis need to be to be useful?
      - How would we know in a pilot that it's working?
      - How many wrong calls would you put up with?
      - Is there ground truth we could evaluate against?
      - Could we borrow a senior engineer to label some cases?
      - How would you want us to test it before release?
      - So the pass rate works out at 85% of the test cases?
      - How do we prove it works before real customers see it?
      - Could we try it on old breakdowns where you know the answer?
      - is nine out of ten right good enough
      - Who's going to mark its homework?
      - What score would let it go live?
      - Will you put it through its paces yourself, and how?
      - I guess a quick demo will do for approval?
      - What evidence would convince you its diagnoses are correct?
      - Do you have a dry run in mind using real history?
      - How will we check it never tells anyone something hazardous?
      - Right how many times out of a hundred?
  acceptance.traceable-advice:
    topic: What the customer should have in writing
    statement: >-
      Every operator fix has to quote the manual section it came from. And whenever something is booked, the reply
      quotes the work order number or the parts order number, both if there are both.
    anchors:
      - [section, chapter]
      - [work order, work-order, job number]
      - [parts order, part order, order number]
      - [quote, cite, include, give, state, reference]
    terms: [cite, citation, source, section number, reference number, order number, confirmation, traceable, reply content, audit, in writing, ticket number, must include]
    questions:
      - What must a reply include?
      - Should answers cite their sources?
      - What does the customer get at the end of the chat?
      - How can someone verify the advice?
      - Any requirements on the content of responses?
      - Do you need traceability?
      - How does the user know a visit has been booked?
      - What should they have in writing?
      - Does it have to explain where an instruction came from?
      - Should it give the manual section?
      - Do we tell them the work order number?
      - Is a reference needed when a spare is ordered?
      - Mandatory details in a confirmation?
      - If there's a job and a part, do we give both numbers?
      - Is just saying "it's arranged" sufficient?
      - Would a chapter reference help with auditing?
      - What can they quote when they chase it up later?
      - Can it give steps without any citation?
      - Should a ticket ID appear in the message?
      - Do you need an audit trail of every recommendation?
      - Does it need to show its reasoning?
      - Should it cite where its instructions come from?
      - Does the customer get a reference once a job is raised?
      - How could someone check it didn't make the steps up?
      - What should the customer walk away with?
      - does it need to back up what it says
      - If there's a dispute later, how do we show where the advice came from?
      - I guess a plain answer is fine, no footnotes?
      - Should it point to the page so they can read it themselves?
      - Do they get some kind of receipt for the booking?
      - What has to be in the closing message?
      - How will they know the request really went through?
      - Would you want evidence alongside each suggestion?
      - Is a black-box answer acceptable, or must it be checkable?
      - should there be a tracking number for the customer
      - How could your engineer double-check what the bot told them?
      - Is there anything it always has to mention when it replies?
      - Do you need a paper trail for what was advised and arranged?
      - Should people be able to see what an answer was based on?
  constraint.danger-signs:
    topic: Situations where safety comes first
    statement: >-
      Smoke, a burning smell or a safety valve lifting ends the troubleshooting, even if it's only mentioned in
      passing and whatever else they asked. The agent tells them to press the "emergency stop" and hands over to the
      duty-engineer queue. No repair steps, and no booking.
    anchors:
      - [smoke]
      - [burning, burnt]
      - [safety valve, relief valve]
      - [emergency stop, e-stop, emergency-stop]
      - [duty-engineer, duty engineer]
      - [no booking, nothing booked, book nothing, books nothing, no work order, not book, don't book, doesn't book]
    terms: [safety, danger, smoke, burning smell, fire, safety valve, emergency stop, e-stop, hazard, injury, escalate, duty engineer, emergency, hand over to a human]
    questions:
      - Are there safety issues I should know about?
      - When should it hand over to a human?
      - What counts as an emergency?
      - What's the worst thing that could happen?
      - Could anyone get hurt?
      - When must the agent stop troubleshooting?
      - Which situations need immediate escalation?
      - Any red-flag symptoms?
      - How should it respond to something dangerous?
      - What if the customer reports smoke?
      - They ask about a routine alarm and mention a burning smell in passing. What then?
      - The safety valve is blowing off. What do we say?
      - When do we tell them to hit the e-stop?
      - Who takes over if there's a fire risk?
      - Should it open a work order in a hazardous situation?
      - Can it still give repair steps if something smells scorched?
      - Does safety override the normal flow?
      - Which cases go straight to the duty engineer?
      - Escalation triggers?
      - When should it hand over to a person?
      - Which symptoms mean drop everything and send somebody?
      - What if the customer reports a burning smell or smoke?
      - Suppose the safety valve keeps lifting, what should it say?
      - What if the situation sounds like a fire risk?
      - Is there anything that could kill somebody, like a fire or an explosion?
      - They're ordering a filter and casually add that it smells burnt. What then?
      - What if smoke only comes up as an aside during an oil or belt question?
      - Somebody mentions a burnt smell. What does it do?
      - What if they say offhand that there's a whiff of burning?
      - What about sparks or a scorched smell from the motor?
      - At what point should the bot step aside and get a real person?
      - Can these things be dangerous when they fail?
      - Are there words that should set off alarm bells straight away?
      - what if it sounds like someone's in danger
      - Which calls are too serious for software to handle?
      - I guess if something's on fire it shouldn't keep asking questions?
      - When should it tell them to shut everything down and stand back?
      - Who does it pass the scary ones to?
      - Are there cases where you'd always want a human involved?
      - What if they describe fumes or flames?
      - Is there a situation where trying to diagnose is itself the wrong move?
      - How do we keep people safe while they're using it?
      - What should it do if air is blasting out of the relief valve?
      - when does it bail out
      - With that much pressure in a tank, what should it watch out for?
      - Is there somebody on standby for life-threatening reports?
      - What would make your hotline say kill the power right now?
      - Where should it admit it's out of its depth and call for help?
      - Which mistake could put someone in hospital?
      - Do you need a panic path separate from the ordinary one?
      - When is a breakdown no longer just a breakdown but a hazard?
      - What must it always pass up the chain immediately?
  constraint.site-conditions:
    topic: Conditions in which customers will use it
    statement: >-
      Whoever's using it is standing in a loud compressor room, with gloves on and a weak phone signal. It has to
      work as plain text, no voice and no video.
    anchors:
      - [loud, nois]
      - [glove]
      - [signal, reception, coverage]
      - [plain text, text only, text-only, just text, only text]
      - [voice, audio]
      - [video]
    terms: [environment, noise, gloves, phone signal, plain text, voice, video, interface, UI, multimodal, bandwidth, shop floor, usability, format]
    questions:
      - What environment will people use it in?
      - Where is the user when they're chatting?
      - Should it support voice?
      - Do you want video guidance?
      - What kind of interface do you picture?
      - Text, speech or multimedia?
      - Any usability constraints?
      - What's it like on the factory floor?
      - Will they be on a phone or at a desk?
      - How good is the network for users on site?
      - Is it too noisy to talk?
      - Can they type easily while working?
      - Could we use rich cards and animations?
      - Does it need to be multimodal?
      - Is plain text enough?
      - Any bandwidth limits on the front end?
      - What physical conditions should the design allow for?
      - How about AR or a live camera call?
      - What format should messages be in?
      - Will people be using it on a phone next to a noisy machine?
      - Do technicians get a signal inside compressor rooms?
      - Should customers be able to send photos or a recording of the noise?
      - Do you want voice, chat or an app?
      - Where is the person physically when they use it?
      - Can they upload a picture of the display?
      - Should it accept pics or screenshots?
      - Could the user just snap a photo instead of typing?
      - Do we need image recognition?
      - Paint me a picture of the place where they'd be using it.
      - would they talk to it or type
      - I guess they're at a laptop in an office, right?
      - Will their hands be free, or dirty and full of tools?
      - Could it be a phone line that speaks to them?
      - Is there decent wifi where the machines sit?
      - Would little how-to clips be useful?
      - Does it need to be fancy, or is simple messaging OK?
      - What device will they have with them?
      - Anything about the surroundings that makes an app awkward?
      - Could it listen to the machine through the microphone?
      - How lightweight does the page need to be?
      - Can they hear anything in there?
      - should it show diagrams or just words
      - Would a big download be a problem where they are?
  constraint.legacy-erp:
    topic: Limits on connecting to existing systems
    statement: >-
      I don't know whether our ERP licence lets outside software connect in production. The IT manager negotiated
      it, so that's who to ask.
    anchors:
      - [don't know, do not know, no idea, not sure, couldn't say, can't say]
      - [licence, license, licensing]
      - [IT manager, head of IT, IT lead]
    terms: [licence, license, ERP integration, production access, connect, third-party software, vendor terms, IT manager, permitted, direct access, integration limits, live system]
    questions:
      - Can we integrate with your ERP?
      - Are there any limits on connecting to existing systems?
      - Will the agent be allowed into production systems?
      - Any technical constraints from IT?
      - Does your licence permit third-party software?
      - Can outside applications write to the live ERP?
      - Would the vendor object to an integration?
      - Who can confirm production access?
      - Are there licensing restrictions?
      - Do we need extra seats for a bot account?
      - Any integration risks or blockers?
      - Can we hook straight into the back end when we go live?
      - Who negotiated the ERP contract?
      - Is direct database access permitted?
      - What do the software supplier's terms say about external connections?
      - Any dependencies you haven't confirmed yet?
      - Is your legacy system open to other programs?
      - Who should I talk to about connecting the ERP?
      - Is API use in production covered by the license?
      - What field service software do you run?
      - Does your ERP have an API we can call?
      - Which systems would it need to plug into?
      - Who else should I be talking to?
      - Are we permitted to hook into your live back-office system?
      - Will IT let us plug into what you already run?
      - Is there red tape around getting access to your software?
      - who do I ask for system access
      - I assume we can just read and write to your business system?
      - Does any contract with a software vendor tie our hands?
      - How hard will it be to wire this into your existing tools?
      - Is anything on the technical side still an open question?
      - Has anyone checked that a bot may connect to the real thing?
      - Who's the gatekeeper for your computer systems?
      - Could permissions hold up the integration?
      - Have outside tools been hooked up to your back office before?
      - Are there legal terms on your software that I should read first?
      - Is the go-ahead for connecting systems yours to give?
  constraint.season:
    topic: Timing of the rollout
    statement: >-
      Compressor rooms overheat in July and August and our calls double, so I can't spare a single engineer for
      testing then. Either it's live by the end of May, or it waits until October.
    anchors:
      - [July]
      - [August]
      - [double, twice]
      - [end of May, late May, May 31, 31 May]
      - [October]
    cue: >-
      And there's a stretch of the year when you really don't want to be in a compressor room, or in my department.
    followUps:
      - Which stretch of the year?
      - What happens then?
      - Why not in your department?
      - Do you mean summer?
      - How much busier does it get?
      - Does that affect our schedule?
      - So when do we need to be ready?
    terms: [deadline, go-live, launch date, timeline, season, summer, peak, busy period, schedule, rollout, blackout, July, months]
    questions:
      - When does it need to be live?
      - What's the deadline?
      - Is there a timeline for the project?
      - Do you have a busy season?
      - Does call volume vary through the year?
      - Are there months when we can't roll out?
      - When are engineers free to help with testing?
      - Could we launch in July?
      - What if we miss the date?
      - How much do breakdowns spike in summer?
      - Target go-live?
      - Any freeze or blackout periods?
      - When's your peak?
      - How long have we got to deliver?
      - Does hot weather affect your workload?
      - Would a September release work?
      - Is the schedule fixed or flexible?
      - What's the next window if we slip?
      - How soon do you want this running?
      - Is there a seasonal pattern, like overheating in summer?
      - When do you need this running?
      - Is there a time of year we should avoid for rollout?
      - When is your team too busy to help with a pilot?
      - Is there a hard deadline behind this?
      - When would you like to have it in people's hands?
      - Is there a bad moment to introduce something new?
      - do breakdowns come evenly or in waves
      - Are we talking weeks or months to get this done?
      - I guess any launch date suits you?
      - When do the phones go crazy?
      - Is there a date I should be planning backwards from?
      - Could the calendar get in the way of a trial?
background:
  company:
    topic: The company
    statement: >-
      We design and build our compressors in one plant in Jiangsu, and we've been at it for over twenty years. They
      go into textile mills, machine shops, packaging lines, anywhere that runs on air, and they're damn good
      machines.
    terms: [company, business, industry, factory, history, market, sectors, manufacturer]
    questions:
      - Tell me about your company.
      - How long have you been in business?
      - Where is your plant?
      - Which industries buy from you?
      - What sort of firm is this?
      - Do you manufacture them yourselves?
      - What markets do you sell into?
      - Some background on the business?
  own-career:
    topic: The director's own career
    statement: >-
      I started with a toolbox and a van, and did that for fourteen years before they gave me a desk. Now I run
      after-sales service, and I can still tell a sick machine by ear.
    terms: [your role, career, your job, responsibilities, yourself, director, position]
    questions:
      - What's your role here?
      - Were you an engineer yourself?
      - How long have you done this job?
      - What are you responsible for?
      - Tell me about yourself.
      - How did you become service director?
      - Do you still repair machines?
      - What's your position in the firm?
      - What's your own role in all this?
  compressor-basics:
    topic: What a compressor does
    statement: >-
      A motor turns a pair of rotors that squeeze air, and that air drives the customer's tools and cylinders. Think
      of it as the factory's lungs.
    terms: [how it works, basics, compressed air, rotors, principle, layman, used for]
    questions:
      - How does an air compressor work?
      - What do factories use compressed air for?
      - Can you explain the basics to a layman?
      - What's inside one?
      - Why does a plant need one at all?
      - What's the operating principle?
      - I'm new to compressors; what do they do?
      - What are the main components?
      - What does a compressor actually do in a factory, and why do they stop?
      - I've never seen one of these. What is it, simply put?
  earlier-attempts:
    topic: What has been tried before
    category: goal
    statement: >-
      We once put a menu-driven chatbot on the website. It answered everything with a link to the brochure, so we
      took it down.
    terms: [tried before, previous attempt, chatbot, earlier project, lessons, past efforts, old bot]
    questions:
      - Have you tried anything like this before?
      - Was there an earlier chatbot?
      - Why did the previous attempt flop?
      - Any lessons from past projects?
      - Is this your first AI project?
      - What have you already tried?
      - Do you use any automation now?
      - Did you ever buy an off-the-shelf bot?
      - Have you tried automating this before, and how did it go?
      - Did you ever buy a remote diagnostics tool that flopped?
      - Am I the first person you've asked to solve this?
      - Has any tech project burned you in the past?
      - what went wrong last time you tried a bot
      - Is there an older self-help tool I should learn from?
  test-environment:
    topic: The development and test environment
    category: constraint
    statement: >-
      IT has set up a test copy of our systems with made-up machines in it, and interfaces you can call. Break
      whatever you like in there.
    terms: [sandbox, test environment, staging, API docs, mock, development, dummy data]
    questions:
      - Is there a sandbox?
      - Do you have a test environment?
      - Where can I develop without touching real orders?
      - Are there APIs I can try out?
      - Is staging available?
      - Can I get dummy data for development?
      - Do I have to mock the interfaces myself?
      - Will my experiments create real jobs?
      - Is there a safe copy of your systems to experiment on?
  sample-material:
    topic: Sample conversations and files
    category: data
    statement: >-
      Phone calls were never recorded, so there are no transcripts, only short call notes in engineers' shorthand. I
      can have a pile of those exported with the customers' names taken out.
    terms: [transcripts, recordings, call notes, samples, chat logs, examples, training data, export]
    questions:
      - Do you have call recordings?
      - Can I see some sample conversations?
      - Are there chat logs?
      - Any transcripts to train on?
      - Could you export a few real examples?
      - What state are the call notes in?
      - Is there training data?
      - Can I get anonymised samples?
      - How good are the engineers' write-ups?
      - Do job sheets record what actually fixed it?
      - Are the reports free text or structured fields?
      - Are support calls recorded and transcribed?
      - Can you share a sample of past tickets?
      - How clean is the historical ticket data?
      - What's the quality of the old job notes like?
      - Could I read what customers really wrote or said?
      - are the old job reports messy
      - Do you have past cases I can take away and study?
      - Is anything kept from the phone conversations?
  upkeep:
    topic: Who will maintain it
    category: constraint
    statement: >-
      Once it's delivered, our technical writer will look after the content and IT will keep it running. Neither is
      an AI specialist, so don't leave us anything clever.
    terms: [maintain, upkeep, owner, after delivery, operations, technical writer, keep running]
    questions:
      - Who will maintain the agent?
      - Who owns it after delivery?
      - Do you have AI people in-house?
      - Who keeps the content fresh?
      - Who runs it day to day?
      - Who handles ops once we leave?
      - Have you got developers of your own?
      - Who edits the documents?
      - Who will maintain it once we've gone?
      - Who updates the bot when a new model comes out?
      - Who do people call when the agent itself misbehaves?
      - After I hand it over, who's looking after it?
      - Is there anyone on your side who could tweak it later?
  staffed-hours:
    topic: When people are available
    category: process
    statement: >-
      The service office is staffed from 8:30 to 17:30, Monday to Saturday. Outside those hours somebody always
      carries the on-call phone.
    terms: [office hours, night, weekend, on call, shifts, after hours, holidays, opening times]
    questions:
      - What are your office hours?
      - Is anyone available at night?
      - What about weekends?
      - Do you have an on-call rota?
      - Is a human there around the clock?
      - Who's in on public holidays?
      - When does the service office close?
      - Do your people work shifts?
      - Who does it escalate to at three in the morning?
      - Does it need to work nights and weekends?
      - If it breaks on a Sunday, is anybody around?
      - is there cover outside the working day
  office-attitudes:
    topic: How the office staff see the project
    statement: >-
      The dispatchers would be glad of less typing, though one or two have asked if they'll still have a job. They
      will; nobody's being let go over this.
    terms: [layoffs, job losses, dispatchers, morale, resistance, replace staff, redundancies]
    questions:
      - Will anybody lose their job?
      - How do the dispatchers feel about it?
      - Is this about replacing staff?
      - Any resistance in the office?
      - Are redundancies planned?
      - Are the clerks afraid of being automated?
      - How's morale?
      - Have you told the back office yet?
      - Are people afraid for their jobs?
      - Who in the company is likely to push back?
      - Is the aim to cut headcount?
      - Will the office people see this as a threat?
  decision-makers:
    topic: Who decides
    statement: >-
      It's my project and I make the calls on how service works. The general manager signs for the money, and sales
      will want a look before it goes out.
    terms: [decision maker, sponsor, stakeholders, general manager, departments, final say, sales team]
    questions:
      - Who is the decision maker?
      - Who sponsors the project?
      - Which other departments are involved?
      - Who has the final say?
      - Who else are the stakeholders?
      - Is senior management behind it?
      - Does sales get a vote?
      - Who's my main contact?
      - Who signs off on going live?
      - Does the sales team have a stake in this?
      - Apart from you, whose blessing does this need?
      - Who settles it if people disagree about the requirements?
  languages:
    topic: Languages
    category: scope
    statement: >-
      Nearly everybody writes in Chinese, and a few foreign-owned plants use English. Answer in whichever one they
      wrote in.
    terms: [language, Chinese, English, multilingual, translation, bilingual]
    questions:
      - Which languages does it need?
      - Is Chinese enough?
      - Do any customers write in English?
      - Should it be multilingual?
      - Do we need translation?
      - What language should it reply in?
      - Any foreign-speaking users?
      - Bilingual or not?
      - Will everyone be writing in Mandarin?
  tone:
    topic: Tone of voice
    category: constraint
    statement: >-
      It should sound like a good engineer: polite, calm and straight to the point. No sales patter and no gushing
      apologies.
    terms: [tone, style, personality, formal, friendly, manner, polite]
    questions:
      - What tone should it take?
      - Formal or casual?
      - Should it have a friendly personality?
      - How should it sound?
      - Any style guidelines?
      - Should it apologise a lot?
      - Chatty or brief?
      - What manner do your customers like?
      - What tone should it take with a stressed customer?
      - Should it come across as warm or strictly businesslike?
  hosting:
    topic: Hosting and choice of model
    category: constraint
    statement: >-
      I don't care whose model you use. Our other customer-facing software runs on a domestic cloud, so put it
      there.
    terms: [hosting, cloud, on-premises, LLM, model vendor, deploy, tech stack, open source]
    questions:
      - Where should it be hosted?
      - Cloud or on-premises?
      - Any preference for the LLM?
      - Can we use DeepSeek?
      - Is an open-source model required?
      - Where do we deploy?
      - Do you mandate a tech stack?
      - Which AI provider do you favour?
      - Can customer data be sent to a cloud model?
      - Are you OK with using an outside AI service?
      - does it have to run on your own servers
  budget:
    topic: The budget
    category: constraint
    statement: I've got CNY 450,000 approved for the build and the first year's running. Don't come back for more.
    terms: [budget, funding, project cost, investment, afford, running costs]
    questions:
      - What's the budget?
      - How much can you invest in the project?
      - Is funding approved?
      - What can you afford for development?
      - Does the budget include running costs?
      - Is there a spending cap for the build?
      - Could we get more money if needed?
      - How much is set aside for this?
      - How much money do I have to play with?
  service-area:
    topic: Where the machines and engineers are
    statement: >-
      Most of our machines are in the east and south of China, and the engineers work out of five regional bases. We
      don't export.
    terms: [regions, geography, service area, bases, branches, overseas, export, provinces]
    questions:
      - Which regions do you cover?
      - Where are your engineers based?
      - Do you have branch offices?
      - Any machines overseas?
      - Do you export?
      - Where are the customers located?
      - Is the service nationwide?
      - How many service bases are there?
      - How far does an engineer typically drive to a job?
      - How spread out are the factories you look after?
  scheduling:
    topic: Who arranges the engineer's diary
    category: process
    statement: >-
      Our dispatchers choose which engineer goes and ring the customer to agree a time. The agent can leave the
      diary to them.
    terms: [appointment, time slot, diary, calendar, assign engineer, route planning, dispatcher]
    questions:
      - Who assigns the engineer?
      - Does the agent pick a time slot?
      - How are appointments agreed?
      - Should it see the engineers' calendars?
      - Is route planning included?
      - Who tells the customer when we'll arrive?
      - Must it find the nearest van?
      - What do the dispatchers do?
      - May it promise an arrival time?
      - Two factories are down and there's one engineer free, who goes first?
      - Should it pick which technician to send based on skills?
      - How do dispatchers decide whose job goes first?
      - Can the customer ask for a particular engineer?
      - What if every engineer is booked up?
      - Should it work out who's free and closest?
  warehouse:
    topic: The warehouse and deliveries
    category: process
    statement: >-
      Spares go out by courier from the central warehouse next to our plant. The warehouse has each site's delivery
      address on file.
    terms: [warehouse, courier, delivery address, logistics, depot, freight]
    questions:
      - Where are spares kept?
      - How are parts delivered?
      - Do you use a courier?
      - Does the agent need to ask for a delivery address?
      - Is there a central warehouse?
      - Who handles logistics?
      - Where do shipments leave from?
      - Have you got regional depots for stock?
      - How long does it take to get a spare delivered?
      - Do spares go to the site or to the engineer?
      - Who packs and sends the parts?
      - How does a spare physically reach the factory?
  competition:
    topic: Competitors
    statement: >-
      We're up against the big imported brands on one side and cheap assemblers on the other. We win on build
      quality and on picking up the phone.
    terms: [competitors, rivals, competition, imported brands, differentiator, market position]
    questions:
      - Who are your competitors?
      - How do you compare with rivals?
      - Why do people choose you?
      - What's your market position?
      - Is competition tough?
      - What sets your product apart?
      - Are you cheaper than the imported brands?
      - What's your selling point?
      - What are your competitors doing in this area?
  reporting-today:
    topic: How customers get in touch today
    category: process
    statement: >-
      Today they ring the hotline, or message whichever engineer they know on WeChat. Mostly what we get is "it's
      stopped", and the rest has to be dragged out of them.
    terms: [get in touch, ring, message, describe, caller, vague description]
    questions:
      - How do customers get in touch with you at the moment?
      - How do customers report a failure, phone, email or a portal?
      - How do customers usually describe the problem?
      - Do they ring or message you today?
      - What do callers typically say when they report a fault?
      - Do people text the engineers directly on WeChat?
      - Are the fault descriptions you get any good?
      - Do most reports come in by phone right now?
      - Can you trust what the caller tells you?
      - Right now, what does a factory do to get hold of you?
      - How much detail do people give when they first complain?
      - is there a web form today or just a number to ring
  time-to-site:
    topic: How long customers wait today
    category: process
    statement: >-
      Near one of our bases it's often the same day; further out it can be a couple of days. Nobody has timed the
      calls or the repairs properly, so I've no average I'd swear to.
    terms: [response time, wait, turnaround, MTTR, average time, same day, arrival]
    questions:
      - How long does it take to get someone out there at present?
      - How long does a customer usually wait before they have air again?
      - What's your average response time today?
      - What's the mean time to repair?
      - Do you usually get there the same day?
      - How many hours from the call to the engineer arriving?
      - How long does a typical repair take on site?
      - What's the current turnaround on a breakdown?
      - How long does a hotline call last on average?
      - From the call to someone at the door, how long is it these days?
      - How quickly do you get to a customer nowadays?
      - How long between them ringing and your man turning up?
      - What's the elapsed time from report to arrival?
      - How fast can you be on site?
      - They want you there yesterday, but when do you really arrive?
      - How long is a factory left waiting as things stand?
  upset-customers:
    topic: Upset customers
    statement: >-
      Some shout, and some threaten to buy elsewhere. I'd shout too with my line stopped. My people let them finish
      and then get on with the fault.
    terms: [angry, shouting, screaming, furious, complaint, threaten, upset, calm down]
    questions:
      - Do customers get angry with you?
      - How do your people deal with a caller who is shouting?
      - What if they threaten to switch to another supplier?
      - The customer is yelling and says he'll take his business to a competitor. What then?
      - What mood are people in when they ring?
      - Do you get many complaints?
      - How do you calm down an irate plant manager?
      - What if someone is furious and demands to speak to the boss?
      - Do callers ever turn abusive?
      - Are people rude to your hotline when production is down?
      - Do they swear at your staff?
      - How do you handle somebody who has lost their temper?
  downtime-cost:
    topic: What a stoppage means for the customer
    statement: >-
      Depends on the plant. The big ones keep a standby machine; in a small one, no air means no production. They
      don't show me their books, so I can't put a figure on it.
    terms: [downtime, outage, lost production, standby, backup, impact]
    questions:
      - What does an hour of downtime cost the factory?
      - How bad is it for the customer when the compressor is down?
      - Does their whole line stop?
      - Do most sites have a backup compressor?
      - How much do customers lose during an outage?
      - Can a plant keep producing without air?
      - What's the impact of a breakdown on their production?
      - Why is it such a panic for them when one stops?
      - Are workers standing idle while the air is off?
  service-income:
    topic: What service earns
    category: goal
    statement: >-
      This firm lives on selling machines. Service earns a bit, but nobody gets rich driving around, and I won't
      miss the income from a few call-outs.
    terms: [revenue, income, profit, margin, turnover, cannibalise, profit centre]
    questions:
      - Won't fewer visits eat into your service revenue?
      - Do you make money on call-outs?
      - Is after-sales a profit centre or a cost centre?
      - Would remote fixes hurt your income?
      - How much of the turnover comes from service?
      - Could this cannibalise paid repair business?
      - What's your margin on spares and labour?
      - Will finance mind losing the billable trips?
      - Does the business lose out if you send fewer people?
      - Will you earn less if you stop going out?
      - Do visits bring in sales you would lose?
      - Does the service department still make money with fewer trips?
  van-kit:
    topic: What engineers carry
    category: process
    statement: >-
      Hand tools, a meter, a laptop and a box of odds and ends like fuses and seals. A van is not a warehouse.
    terms: [van stock, tools, toolbox, carry, kit, laptop]
    questions:
      - What do engineers carry in the van?
      - How much can a van actually carry?
      - Which spares are kept as van stock?
      - What tools do they take along?
      - Why not just load every part on the truck?
      - Do the field guys have laptops or tablets?
      - What test equipment does a technician have with him?
      - Do technicians keep spares in their trucks?
      - Are the common parts carried on board?
      - What's in the back of the truck?
      - Is there any boot stock?
      - Do your techs have a standard kit in the vehicle?
      - What gear does an engineer set off with?
  manual-upkeep:
    topic: The format and upkeep of the manuals
    category: data
    statement: >-
      Our technical writer looks after the manuals. They're ordinary PDFs, text and a few drawings, and I've never
      counted the pages. There's no timetable; a new edition comes when she gets round to it.
    terms: [author, edition, revise, PDF, file format, who writes]
    questions:
      - Who writes the manuals?
      - Who looks after the manuals today?
      - How often are the manuals revised?
      - Who is responsible for keeping the service documentation current?
      - How frequently does a new edition come out?
      - What file format are the manuals in, PDF or Word?
      - Is there a process for getting a correction into the manual?
      - Are the manuals on paper or electronic?
      - How many pages are the manuals?
      - How thick are those books?
      - Are the manuals long, hundreds of pages?
      - Do the manuals have diagrams and pictures?
      - Are the PDFs scans or searchable text?
      - Who updates the bulletins, and how often?
      - Is the service documentation kept current?
      - How do new bulletins get written and revised?
      - If I spot a typo in a manual, who fixes it?
undecided:
  - Should the agent have a name or a mascot?
  - Should we run a satisfaction survey after each chat?
  - How long should conversation logs be retained?
  - Do you want a management dashboard?
  - Should it send a weekly report by email?
  - Which customers should join a pilot?
  - Will there be a marketing campaign to announce it?
  - Should it upsell maintenance contracts?
  - Can it recommend buying a new compressor?
  - Do you want trade-in valuations?
  - Should it offer energy-saving audits?
  - Can customers rent a loan machine while they wait?
  - Should it send routine maintenance reminders?
  - Can a customer cancel a booking through the chat?
  - What if a spare is damaged in transit?
  - Can unused parts be returned for a refund?
  - Should it track courier parcels?
  - Can customers ask for a VAT invoice in the chat?
  - Should big accounts get VIP treatment?
  - Do you compensate for lost production?
  - What uptime must the agent itself meet?
  - How many seconds may a reply take?
  - Should idle sessions time out?
  - Can two colleagues share one conversation?
  - Should the chat remember a user's preferences?
  - Do users have to accept a privacy notice first?
  - Can a customer ask to have their personal data deleted?
  - Should it announce that it is an AI?
  - What colours and logo should the page use?
  - Do you want a dark mode?
  - Should it handle abusive language in a special way?
  - Should it make small talk about the weather or football?
  - Will customers be charged a subscription for the agent?
  - Who owns the source code and intellectual property?
  - Should we A/B test different prompts?
  - How often should the model be retrained?
  - Is a penetration test required?
  - Do we need a disaster recovery site?
  - Should it convert between bar and psi?
  - Could it run training quizzes for new hires?
  - Should engineers' expense claims go through it?
  - Do you want GPS tracking of the vans?
  - Should customers be able to rate an individual engineer?
  - Will there be loyalty points for using it?
  - Should it advise on pipework layout for a new workshop?
  - Can it help with relocating a machine to another site?
  - Should it advise on disposing of a scrapped compressor?
  - Will you calculate the carbon emissions saved?
  - Would you sell the agent to other manufacturers?
  - Should a transcript be downloadable as a PDF?
  - What happens after the job is finished, is there any paperwork?
  - What's the worst misdiagnosis you can remember?
  - Have you ever lost a customer over a botched repair?
  - Has anyone ever been injured working on one of your machines?
  - Has phone advice ever made things worse?
  - Any near misses I should know about?
  - Was there a recent complaint that landed on your desk?
  - Which is worse, a needless trip or a missed serious failure?
  - Should it be able to restart a compressor remotely?
  - Who has the final say on a diagnosis?
  - What should it do when it isn't sure?
  - What if the caller insists on talking to a human?
  - How long should it keep asking questions before giving up?
  - What information should be passed along in a handoff?
  - Do different root causes produce the same symptom?
  - How many years of service history do you keep?
  - Can we tell from the records whether a repair held?
  - Do customers fit non-genuine parts or cheap oil?
  - Is parts consumption logged against each job?
  - Can we see live stock levels in the warehouse and vans?
  - Who owns the machine data, you or the customer?
  - Do any factories refuse to let equipment on their network?
  - Could one customer end up seeing another's information?
  - Which regulations cover work on pressure equipment?
  - Who is liable if somebody gets hurt following its advice?
  - Has legal or health and safety looked at this idea?
  - Does lockout tagout need to be part of the instructions?
  - Do any customers use the air for medical or food production?
  - What response times do your contracts promise?
  - Are there penalties if you miss the SLA?
  - Do contract customers get priority over pay-as-you-go ones?
  - What if it concludes the failure was the customer's own fault?
  - How are engineers paid, is there a bonus per job?
  - Will customers accept a bot when their line is down?
  - What happens if the engineer disagrees with the agent?
  - Should we run it in shadow mode first?
  - Would a simple checklist do the job instead of AI?
  - How quickly does it have to come back with an answer?
  - What's the fallback if the system goes down?
  - One best guess or a ranked list of likely causes?
  - How will it find out whether it was right?
  - How do you handle intermittent faults that vanish when you arrive?
  - What if the low pressure is really a leak in their pipework?
  - What if the sensor itself is giving a false reading?
  - What if the needed part is out of stock?
  - Do you offer a loan unit while theirs is down?
  - Does it matter whether the site has a standby compressor?
  - Are variable speed drive faults treated differently?
  - What do you do about oil carryover in the air line?
  - What happens to parts taken along and not used?
  - Are dodgy power supplies or phase loss a regular culprit?
  - What happens when a brand new model launches with no history?
  - Are all engineers qualified on every machine?
  - Do engineers share tips in a WhatsApp group or similar?
  - Is there an unofficial workaround everybody uses?
  - Does the written procedure match what people really do?
  - Is there anything the help desk tends to forget to ask?
  - Can an expert usually tell what's wrong without seeing it?
  - Do people ever hide what they did to the machine before calling?
  - Should it recommend replacing an old machine rather than fixing it?
  - Should recurring problems be fed back to product engineering?
  - Could the model learn bad habits from past tickets?
  - How do you know the cause written on the ticket is the true one?
  - Do your reported figures reflect reality?
  - Should it tell people they're talking to an AI?
  - Could I ride along with an engineer for a day?
  - What have I not asked that I should have?
  - Do you follow up after a phone fix to check it's still running?
  - Does a reset wipe the evidence from the controller?
  - Are there sites with explosive atmospheres or special permits?
  - What if there's no alarm code at all, just a strange noise?
  - What if the screen is blank and they can't give us a code?
  - What if the caller can't make out the code?
  - What if the code isn't in the manual?
  - What if two alarms show at once?
  - What if they report several machines in one chat?
  - How do we know whether a part is in stock?
  - Should it check availability before ordering a spare?
  - What's the lead time on a back-ordered part?
  - What if the customer has unpaid invoices?
  - Do you put late payers on credit hold?
  - What payment terms do customers get?
  - Can it give a discount?
  - Do you sell extended warranties?
  - Does cover transfer if the machine is sold second hand?
  - How often is the ERP data synced?
  - Who enters the data into the ERP?
  - How long is sensor history retained?
  - Who pays for the SIM cards?
  - Who makes the controllers for you?
  - How many chats at once must it handle?
  - Whose fault is it if bad advice damages a machine?
  - Does your insurance cover advice given by software?
  - What happens to the failed part after it's replaced?
  - Does the customer sign a job sheet?
  - What if the engineer arrives and can't get on site?
  - What if the customer drops out halfway through the chat?
  - How fast does the duty engineer have to pick up a handover?
  - How many people work the dealer desk?
  - Will operators need training to use it?
  - What will the engineers do with the time saved?
  - Could engineers lose their skills by leaning on it?
  - What's your staff turnover like?
  - How often should a compressor be serviced?
  - How long does one of these machines last?
  - What does a new compressor sell for?
  - Who calls the customer back after a handover, and how soon?
  - How quickly does somebody ring back once it's escalated?
  - What if they demand to return the machine for a refund?
  - Are there privacy laws covering what people type in?
  - If it gives bad advice, could you be sued?
  - Should it say how confident it is?
  - What if the person gives it wrong information by mistake?
  - Does it need any certification before it can be offered?
  - What if they try the steps and nothing changes?
  - Should it learn from engineers' corrections over time?
  - Do we roll out gradually or to everyone at once?
  - what if they ask about something unrelated to compressors
  - Who reads through the chats afterwards?
