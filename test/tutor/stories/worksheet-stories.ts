// Model-written and model-labelled.

/** Stories as worksheets word them, each with its answers in any order. */
export const WORKSHEET_STORIES: readonly (readonly [story: string, answers: string])[] = [
  [
    'Three drums hold 135 litres, 180 litres and 225 litres of oil. Find the capacity of the largest can that measures the oil in each drum an exact number of times.',
    '45',
  ],
  ['Five times a number is the same as the number increased by 68. Find it.', '17'],
  ['Tickets to the aquarium are $14 for adults and $9 for kids. What is the total for 3 adults and 5 kids?', '87'],
  ['In 9 years Claire will be four times as old as she is now. How old is she now?', '3'],
  [
    'The steps of three friends measure 50 cm, 60 cm and 75 cm. What least distance in cm should each walk so that all cover it in complete steps?',
    '300',
  ],
  [
    'Omar has two planks, one 60 inches and the other 84 inches. He saws both into shelves of the same length, as long as possible, wasting nothing. How many shelves does he get altogether?',
    '12',
  ],
  ['I think of a number, divide it by 6 and then subtract 5. The result is 4. What number did I think of?', '54'],
  ['A baker made 15 trays of 18 muffins. She sold 196 in the morning and 47 after lunch. How many were unsold?', '27'],
  ['A rectangular vegetable patch is 14 feet long and 9 feet wide. How many feet of fence will go around it?', '46'],
  ['A carton holds 360 cubic inches. It is 10 inches long and 9 inches wide. How tall is it?', '4'],
  ['A number added to its half gives 63. Find the number.', '42'],
  ['Six years ago, Uncle Vik was 37 years old. How old will he be 8 years from now?', '51'],
  [
    'One lighthouse flashes every 22 seconds, another every 33 seconds. How often, in seconds, do they flash at the same moment?',
    '66',
  ],
  ['A triangular sail has a base of 7 m and a height of 12 m. How many square meters of cloth is that?', '42'],
  [
    'The students of a school can stand in rows of 15, 18 or 27 with nobody left out. What is the minimum number of students in the school?',
    '270',
  ],
  [
    'Pencils come in boxes of 20, and erasers in boxes of 12. Mr. Diaz wants equal numbers of both, buying as few as possible. How many boxes of pencils and how many boxes of erasers should he get?',
    '3,5',
  ],
  ['Deepa has 30 notes, all of ₹10 or ₹50, worth ₹780 in total. How many ₹50 notes has she?', '12'],
  ['The angles of a triangle are in the ratio 2 : 3 : 7. Find the largest angle.', '105'],
  ['A mother is 32 and her son is 6. After how many years will the mother be three times as old as her son?', '7'],
  ['When 18 is taken away from twice a number, we get 46. Find the number.', '32'],
  [
    'Maya ran 2.6 miles on Monday, twice as far on Tuesday, and 3.1 miles on Wednesday. Find her total mileage.',
    '10.9',
  ],
  ['Ty ate 1/4 of a pie and his brother ate 3/8 of it. What fraction of the pie was left?', '3/8'],
  ['If you add 8 to a number and multiply the sum by 3, you get 81. What is the number?', '19'],
  [
    'A librarian has to stack 96 Hindi books and 120 Science books so that each stack has only one subject and all stacks have the same number of books. What is the least number of stacks?',
    '9',
  ],
  ['How many 3/4-pound bags can be filled from 18 pounds of trail mix?', '24'],
  [
    'A table costs 4 times as much as a chair. One table and 3 chairs cost Rs 6300. Find the cost of the table.',
    '3600',
  ],
  ['A lift can carry 12 persons at a time. How many trips must it make to take 87 persons up?', '8'],
  [
    'An alloy contains copper and zinc in the ratio 8:3. How many grams of zinc are present in 451 g of the alloy?',
    '123',
  ],
  ['Four friends split a $46.80 pizza bill and a $7.20 tip evenly. How much does each pay?', '13.5'],
  [
    'Four out of every nine students at Maple School walk to school. If the school has 378 students, how many of them walk?',
    '168',
  ],
  [
    'Lily is stacking blocks that are 10 cm tall. Next to her, Ben stacks blocks that are 16 cm tall. What is the shortest height at which their towers will be level?',
    '80',
  ],
  ['A jug had 3 1/2 cups of milk. Dad used 3/4 cup for pancakes and 1/2 cup for cocoa. How many cups are left?', '9/4'],
  [
    'Gopal jogs 5 rounds of a rectangular field 80 m long and 55 m wide. What distance does he cover in metres?',
    '1350',
  ],
  ['Mr. Chen shares 134 crayons equally among 9 tables and keeps the extras. How many does he keep?', '8'],
  [
    "Priya and Joel collected the same number of stickers. Priya's came in sheets of 9 and Joel's in sheets of 21. What's the smallest number of stickers each could have?",
    '63',
  ],
  [
    'Veggie patties are sold 8 to a box and rolls are sold 14 to a bag. Carla wants the same number of patties and rolls. What is the fewest boxes of patties she can buy?',
    '7',
  ],
  [
    'Three temple bells ring at intervals of 9, 12 and 20 minutes. If they ring together now, after how many minutes will they ring together again?',
    '180',
  ],
  ['Grandma has 155 buttons and sews 8 on each coat. How many coats can she finish?', '19'],
  ['A village had 4,800 people. The population rose by 5%. Find the new population.', '5040'],
  [
    'A quilter has strips of fabric 57 inches and 95 inches wide. She wants to cut both into bands of one width, as wide as possible, with no scraps. How wide should the bands be?',
    '19',
  ],
  [
    '5 kg of rice and 2 kg of dal cost ₹490. 3 kg of rice and 2 kg of dal cost ₹390. What is the cost of 1 kg of dal?',
    '120',
  ],
  [
    'A stadium vendor sold 138 pretzels on Friday, and three times as many on Saturday. How many more did he sell Saturday than Friday?',
    '276',
  ],
  ['Find the least number of toffees that can be shared equally among 6, 10 or 16 children.', '240'],
  [
    "A baker can pack today's cookies in boxes of 11 or in boxes of 6 and have none left either way. What is the fewest cookies she could have baked?",
    '66',
  ],
  [
    'Coach Rivera has 26 goalies and 65 field players at camp. She wants as many squads as possible, each with the same makeup. How many field players will be on each squad?',
    '5',
  ],
  [
    'Sections A, B and C have 36, 48 and 42 students. Each section is to be split into groups, and all groups must be of one size. What is the biggest group size possible?',
    '6',
  ],
  [
    'Mrs. Lang bought 7 packs of 24 pencils. She gave 5 pencils to each of her 29 students. How many pencils does she have left?',
    '23',
  ],
  [
    'Gabe has piano every 5th day and karate every 8th day. Today he had both. In how many days will he have both again?',
    '40',
  ],
  ['Ten years ago Latha was half as old as she is now. What is her age now?', '20'],
  [
    "It's almost Diwali! Anjali has 75 diyas and 105 candles to give away in hampers that are all alike. If nothing is to be left, find the highest number of hampers she can make.",
    '15',
  ],
  ['After 16 years, Fatima will be three times as old as she is today. Find her present age.', '8'],
  ['What number should be added to 3.75 to get 12.2?', '8.45'],
  ['Arjun is three times as old as Bela. In 10 years he will be twice as old as she is. How old is Arjun now?', '30'],
  [
    'Traffic signals at three crossings change every 30 seconds, 45 seconds and 75 seconds. They have just changed together. After how many seconds will they change simultaneously again?',
    '450',
  ],
  [
    'Four adult tickets and three child tickets cost $69. An adult ticket costs $5 more than a child ticket. What does each kind cost?',
    '12,7',
  ],
  [
    'Two shelves hold 96 books. The top shelf has 6 less than twice as many as the bottom shelf. How many are on the top shelf?',
    '62',
  ],
  ['How many cubic feet of sand fill a sandbox 6 ft long, 5 ft wide and 1.5 ft deep?', '45'],
  [
    'Ramesh bought 4.5 kg of rice, 2.25 kg of sugar and 0.75 kg of tea. What is the total weight of his purchases?',
    '7.5',
  ],
  [
    'The students of Class VI can be arranged in rows of 9, 12 or 15 with no student left over. What is the least number of students in the class?',
    '180',
  ],
  [
    'A table costs Rs 700 more than a chair. Two tables and three chairs cost Rs 5,900. Find the cost of a chair.',
    '900',
  ],
  [
    'Hannah had $54.30 in her bank. Her aunt sent her $25 for her birthday. Then she bought two puzzles for $11.75 each. How much does she have now?',
    '55.8',
  ],
  ['Cherries cost $3.80 per pound. What is the cost of 2.5 pounds of cherries?', '9.5'],
  [
    'The Parkers are getting new carpet for their den. The room measures 14 ft by 12 ft and carpet costs $3 per square foot. How much will the carpet cost?',
    '504',
  ],
  [
    'Ella puts 2 beads on the first string, 6 on the second, 18 on the third and 54 on the fourth. Following this pattern, how many beads go on the fifth string?',
    '162',
  ],
  [
    'Everyone in Room 12 is collecting cans. Tia brought 46. Sam brought 17 fewer than Tia, and Bo brought twice as many as Sam. How many cans did the three bring altogether?',
    '133',
  ],
  ['A box holds 540 cubic centimeters. It is 12 cm long and 9 cm wide. How tall is it?', '5'],
  [
    'Three cans contain 45 litres, 75 litres and 105 litres of oil. Find the maximum capacity of a vessel that can measure the oil of each can an exact number of times.',
    '15',
  ],
  [
    'The steps of three friends measure 50 cm, 60 cm and 75 cm. What is the minimum distance in cm each should walk so that all cover the same distance in complete steps?',
    '300',
  ],
  ['After 18 years, Rohit will be three times as old as he is now. Find his present age.', '9'],
  [
    "Noah's family is driving to the beach, which is 412.5 miles away. They drove 168.7 miles before lunch and 131.4 miles after lunch. How many miles do they still have to go?",
    '112.4',
  ],
  ['I think of a number, subtract 6 and then multiply by 7. The result is 84. What number did I think of?', '18'],
  [
    'Grandpa has a jar of marbles. Whether he counts them by 4s, 6s or 7s, there are none left over. What is the smallest number of marbles that could be in the jar?',
    '84',
  ],
  ['The angles of a triangle are in the ratio 2 : 3 : 7. Find the largest angle.', '105'],
  [
    'A fruit seller had 15 dozen bananas. He threw away 14 rotten ones and sold 128. How many bananas are left with him?',
    '38',
  ],
  [
    'Bagels are sold in bags of 6 and cream cheese packets are sold in boxes of 10. What is the fewest bags of bagels Jo must buy in order to have equal numbers of bagels and packets?',
    '5',
  ],
  [
    'What is the least length of cloth, in metres, that can be cut exactly into pieces of 14 m or pieces of 35 m?',
    '70',
  ],
  ['Find the greatest number that divides 74 and 110 leaving a remainder of 2 in each case.', '36'],
  [
    'Grant loves to read. His new book has 310 pages. He read 24 pages a night for 5 nights and then 70 pages on the weekend. How many pages are left?',
    '120',
  ],
  [
    'A teacher shares 150 pencils equally among 23 children and keeps the extras. How many pencils does she keep?',
    '12',
  ],
  [
    'Two traffic signals turn red every 45 seconds and 60 seconds respectively. If they turn red together, after how many minutes will they do so again?',
    '3',
  ],
  ['Find the cost of fencing a square park of side 65 m at the rate of Rs 18 per metre.', '4680'],
  ['When a number is divided by 8 and 11 is added to the quotient, the answer is 20. Find the number.', '72'],
  [
    'A teacher wants to buy enough toffees to share equally among either 24 or 32 children with none left. Find the least number of toffees she should buy.',
    '96',
  ],
  [
    'Three out of every eight students at Oak Middle School ride the bus. There are 416 students. How many ride the bus?',
    '156',
  ],
  [
    'Four friends went out for pizza after the game. The food cost $31.60 and they left a $6 tip. They split the total evenly. How much did each friend pay?',
    '9.4',
  ],
  [
    'A carpenter has one board 72 inches long and another 54 inches long. He cuts both into equal pieces that are as long as possible, with no wood wasted. How many pieces does he get altogether?',
    '7',
  ],
  ['A cook has 6 pounds of ground turkey. How many 1/4-pound patties can she make?', '24'],
  [
    'A man gave 1/2 of his savings to his wife, 1/5 to his son and the remaining Rs 9,000 to his daughter. What were his total savings?',
    '30000',
  ],
  [
    'Vera scored 4 times as many points as Nick. She scored 27 more points than he did. How many points did Nick score?',
    '9',
  ],
  ['A number multiplied by 9 is the same as the number increased by 96. What is it?', '12'],
  [
    'The sum of the ages of two brothers is 31 years. One is 7 years older than the other. How old is the elder brother?',
    '19',
  ],
  [
    'Coach Rivera has 28 baseballs and 63 cones. He wants to set up practice stations that are all alike, using all of the equipment. What is the greatest number of stations he can set up?',
    '7',
  ],
  [
    'A drum had 50 litres of kerosene. 17.35 litres were sold on Monday and 21.8 litres on Tuesday. How much is left in the drum?',
    '10.85',
  ],
  [
    'Neha, Tarun and Ali go round a circular track in 36, 48 and 72 seconds. If they start together, after how many seconds will all three be together at the start?',
    '144',
  ],
  [
    'A basket of guavas can be divided into heaps of 10, 14 or 21 with nothing left. Find the minimum number of guavas in the basket.',
    '210',
  ],
  [
    'A garland needs 35 flowers. How many garlands can be made from 1,000 flowers, and how many flowers will be left?',
    '28,20',
  ],
  ['Five years from now, Derek will be twice as old as he was 4 years ago. How old is he?', '13'],
  [
    'Erin has 16 red balloons, 28 gold balloons and 36 white balloons. She is tying identical bunches and will use every balloon. If she makes as many bunches as possible, how many white balloons are in each?',
    '9',
  ],
  [
    "Sean's class can be split evenly into teams of 6 or teams of 8. What is the smallest number of students the class could have?",
    '24',
  ],
  ['In 7 years, Grandma will be 6 times as old as Pia is today. Pia is 12. How old is Grandma now?', '65'],
  [
    'Bella had 240 beads. She gave 35 to each of her 3 friends and then bought 60 more. How many beads does Bella have now?',
    '195',
  ],
  ['A school collected Rs 125 from each of its 348 students for flood relief. How much money was collected?', '43500'],
  ['A bulletin board is 6 feet wide and 4.5 feet tall. What is its area in square feet?', '27'],
  [
    'Four lights blink at intervals of 4, 6, 9 and 12 seconds. They blink together once. After how many seconds will they blink together again?',
    '36',
  ],
  ['The ages of two sisters are in the ratio 4 : 5. The elder is 20 years old. How old is the younger?', '16'],
  [
    'A vendor sold 3/8 of his coconuts in the morning. If he sold 72 coconuts in the morning, how many did he have in the beginning?',
    '192',
  ],
  ['A jug holds 9 cups of lemonade. How many 3/4-cup servings is that?', '12'],
  ['What is the greatest number that will divide 89 and 125 leaving remainders 5 and 6 respectively?', '7'],
  [
    'Two toy trains start from the same point. One completes a loop in 35 seconds and the other in 20 seconds. After how many seconds will they both be at the starting point again?',
    '140',
  ],
  ['Two numbers add up to 120. One is 34 less than the other. What is the smaller number?', '43'],
  ['A poster has an area of 216 square inches and is 12 inches wide. What is the perimeter of the poster?', '60'],
  ['Find the cost of painting a wall 9 m long and 4 m high at Rs 35 per square metre.', '1260'],
  [
    '4 kg of apples and 3 kg of grapes cost Rs 720, while 2 kg of apples and 3 kg of grapes cost Rs 480. Find the cost of 1 kg of grapes.',
    '80',
  ],
  ['An alloy contains copper and zinc in the ratio 7 : 3. How much zinc is there in 250 g of the alloy?', '75'],
  [
    "Keisha's checking account had $86 in it. She wrote a check for $140 and later deposited $35. What is her balance now?",
    '-19',
  ],
  [
    'Two-thirds of the students in an evening algebra class have jobs. If 22 students have jobs, how many are in the class?',
    '33',
  ],
  [
    'One printer runs the newsletter in 20 minutes and an older one in 30 minutes. How many minutes will the job take using both?',
    '12',
  ],
  [
    'Noor sells candles for $15 each and has monthly expenses of $520. At least how many must she sell to make a profit of at least $1,000 a month?',
    '102',
  ],
  ['Hector drove 459 miles on 17 gallons of gas. How many miles per gallon did his truck get?', '27'],
  [
    'Two pumps together drain a pond in 6 hours. The larger could do it alone in 10 hours. How long would the smaller one take by itself?',
    '15',
  ],
  [
    'A square courtyard is 20 feet on a side. To the nearest tenth of a foot, how long is a path along its diagonal?',
    '28.3',
  ],
  ['A real estate agent receives a 3% commission. How much does she earn for selling a $284,000 condo?', '8520'],
  [
    'A stock lost $3 per share on each of 6 straight days. What integer represents the total change in the share price?',
    '-18',
  ],
  [
    'Paula has $4.20 in nickels and quarters. She has twice as many nickels as quarters. How many of each does she have?',
    '24,12',
  ],
  ['How many liters of pure water must be added to 12 liters of a 50% antifreeze solution to dilute it to 30%?', '8'],
  ['After a birthday dinner, Simone wants to leave an 18% tip on a bill of $85. How much is the tip?', '15.3'],
  [
    'Terrell lent his niece $2,500. Two years later she paid back the principal plus $225 interest. What simple interest rate did he charge?',
    '4.5',
  ],
  ['The squares of two consecutive positive integers add to 365. What are the integers?', '13,14'],
  [
    'Renting a moving van costs $39 plus $0.75 per mile. How many miles can Grant drive without going over his $150 budget?',
    '148',
  ],
  [
    'Bree is bracing a gate that is 4 feet wide and 6 feet tall with a diagonal board. How long is the board, to the nearest tenth of a foot?',
    '7.2',
  ],
  ['The sum of two numbers is 53. One is 7 less than three times the other. Find the numbers.', '15,38'],
  [
    'An office ordered 4 toner cartridges and 6 cases of paper for $452. Later it ordered 3 cartridges and 2 cases for $259 at the same prices. What does one cartridge cost?',
    '65',
  ],
  [
    'A music store marks up guitars 55% over wholesale. For a guitar with a wholesale cost of $360, find the mark-up and the retail price.',
    '198,558',
  ],
  [
    'The digits of a two-digit number add to 11. Reversing the digits increases the number by 27. Find the original number.',
    '47',
  ],
  [
    'A gym charges a $75 joining fee and $32 a month. So far Pete has paid $523. For how many months has he been a member?',
    '14',
  ],
  [
    'Corinne paddles her canoe at 5 mph in still water. She can go 14 miles downstream in the time it takes to go 6 miles upstream. How fast is the current?',
    '2',
  ],
  [
    'A whale-watching boat sold 85 tickets, some at the $40 full fare and the rest at the $28 senior fare, and collected $3,040. How many seniors were aboard?',
    '30',
  ],
  [
    'The sum of three numbers is 74. The second is twice the first, and the third is 6 less than the second. Find all three.',
    '16,32,26',
  ],
  ['A dairy wants 90 gallons of 2% milk. How many gallons of 1% milk and of 4% milk should be combined?', '60,30'],
  ['Using 1 inch = 2.54 centimeters, find the width in centimeters of a 15-inch shelf.', '38.1'],
  [
    'On a 295-mile trip, Abe averaged 65 mph on the interstate and 50 mph on back roads. The trip took 5 hours. How many hours was he on the interstate?',
    '3',
  ],
  ['A hiking loop is 2.5 miles long. How many feet is that? There are 5,280 feet in a mile.', '13200'],
  [
    'A mason can lay a patio in 12 hours. His apprentice would need 18 hours. How many hours would they need working side by side?',
    '7.2',
  ],
  [
    'An electric company bills $11.50 a month plus $0.14 per kilowatt-hour. Find the bill for a month in which 625 kilowatt-hours were used.',
    '99',
  ],
  [
    'Little Theo has pennies, nickels and dimes worth $2.05. He has twice as many nickels as pennies, and three times as many dimes as pennies. How many pennies does he have?',
    '5',
  ],
  ['A $9,000 bond paid $2,835 in simple interest over 6 years. Find the annual rate.', '5.25'],
  ['A fudge recipe calls for 2/3 cup of condensed milk. How much condensed milk is needed for half the recipe?', '1/3'],
  ['A candy shop packs mints in 3/8-pound bags. How many bags can be filled from 15 pounds of mints?', '40'],
  ['A bottle contains 2 liters of saline. How many 125-milliliter portions does it hold?', '16'],
  ['A realtor earns a 3% commission. How much does she earn on the sale of a $315,000 house?', '9450'],
  [
    'A grocer mixes almonds costing $9 a pound with raisins costing $4 a pound to make 30 pounds of a mix costing $6 a pound. How many pounds of almonds should he use?',
    '12',
  ],
  ['How many ounces of water must be added to 24 ounces of a 15% salt solution to dilute it to 9%?', '16'],
  ['How many quarts of pure antifreeze must be added to 10 quarts of a 40% solution to obtain a 50% solution?', '2'],
  [
    'Stan drove 250 miles in 5 hours, part on back roads at 35 mph and part on the highway at 60 mph. How many hours did he drive on the highway?',
    '3',
  ],
  [
    'A small plane flies 150 mph in calm air. It can fly 340 miles with the wind in the same time that it flies 260 miles against it. What is the wind speed?',
    '20',
  ],
  [
    'One roofer takes 6 hours longer than another to finish a job. Together they can finish it in 4 hours. How long does the faster roofer take alone?',
    '6',
  ],
  ['A rental van costs $65 plus $0.45 per mile. How many miles can Abe drive without spending more than $200?', '300'],
  [
    'A freight elevator can carry at most 2,000 pounds. A 185-pound worker is loading 70-pound crates. What is the greatest number of crates he can ride with?',
    '25',
  ],
  [
    'Tamika burned 370 calories with 20 minutes of rowing and 30 minutes of walking. The next day she burned 430 calories with 30 minutes of rowing and 20 minutes of walking. How many calories does she burn per minute of rowing?',
    '11',
  ],
  ['The product of two consecutive positive odd integers is 483. Find the integers.', '21,23'],
  [
    'Two-thirds of the employees at a clinic work full time. If 54 employees work full time, how many employees does the clinic have?',
    '81',
  ],
  [
    'A boat carries 6 people. 45 people wait to cross, and each boat is filled before the next. How many boats are completely full?',
    '7',
  ],
  ['A shop sold 28 shirts, 15 caps and 19 more shirts. How many shirts did it sell?', '47'],
  ['In 6 years Paul will be 20. How old was he 6 years ago?', '8'],
  ['Ella has 7 bags with 6 oranges in each. She gives away 2 bags. How many oranges does she have left?', '30'],
  [
    'Cole has 40 coins and Dina has 22. Cole gives Dina 5 coins. How many more coins does Cole have than Dina now?',
    '8',
  ],
  ['In 6 years Una will be 21. How old was she 2 years ago?', '13'],
  ['Lily had $70. She bought 3 scarves for $18 each. How much did she spend?', '54'],
  [
    'Two ribbons, 40 cm and 56 cm long, are cut into equal pieces as long as possible with none wasted. How many pieces are there?',
    '12',
  ],
  [
    'In Room 15, Ms. Day has 28 markers and 42 brushes to put in identical sets with none left over. What is the greatest number of sets she can make?',
    '14',
  ],
  ['Thirty less a number is 12. What is the number?', '18'],
  ['A drink is 1 part syrup to 5 parts water. How many ml of syrup are in 600 ml of the drink?', '100'],
];

/** Stories that look like a known kind and are not. Each is declined, or gets these answers. */
export const TRAPS: readonly (readonly [story: string, answers?: string])[] = [
  ['How many tiles of 20 cm by 10 cm are needed to cover a region 300 cm by 160 cm?', '240'],
  ['A tank is 3/8 full. After 45 litres are poured in, it is 3/4 full. What is the capacity of the tank?', '120'],
  [
    'A banquet room has 180 chairs in equal rows. The number of chairs in each row is 3 more than the number of rows. How many rows are there?',
    '12',
  ],
  ['The sales tax rate is 6.5%. Find the sales tax and the total cost of a desk priced at $340.', '22.1,362.1'],
  [
    'Two rods of 24 cm and 40 cm are sawn separately into equal pieces of the greatest possible length. How many cuts are made in all?',
    '6',
  ],
  ['Apples cost $2 a pound. Val buys 3 pounds of apples and 4 pounds of cherries. What is her total?'],
  ['One alarm beeps every 10 minutes and another every 14 minutes. At what time of day will they next beep together?'],
  ['The sum of three consecutive whole numbers is 50. What are they?'],
  ['How many liters of 20% acid must be mixed with 10 liters of 30% acid to get a 50% solution?'],
  ['The temperature at dawn was -6 degrees, after falling 11 degrees since midnight. What was it at midnight?', '5'],
  [
    'Kit swims every 4 days, Lou swims every 6 days and Max swims every 7 days. All three swam today. In how many days will Kit and Lou next swim on the same day?',
    '12',
  ],
  ['Socks cost $4 a pair. Lou buys 10 socks. What does he pay?', '20'],
  ['A farm has hens and pigs, 25 animals in all. How many are pigs?'],
  ['A purse holds 20 coins, only dimes and quarters, worth $3.20. What is the value of the dimes in dollars?', '1.2'],
  ['A father is 4 times as old as his daughter. Their ages total 50. How old was the father when she was born?', '30'],
  [
    'One bell rings every 8 minutes and another every 12 minutes. They have just rung together. In how many minutes will they ring together for the second time after this?',
    '48',
  ],
  ['Zed has $50 and buys as many $8 toys as he can. How much money is left?', '2'],
  ['One angle of a triangle is 50 degrees. Find the largest angle.'],
  ['Hal swims every 4 days and Ida swims every 6 days. Both swam today. In how many days will Hal next swim?', '4'],
  ['In a bag of 40 balls, 1/5 are red and 1/4 are blue. The rest are green or yellow. How many are green?'],
  ['Rex scored 17 points. Sal scored twice as many as Rex and Ted together. How many points did Sal score?'],
  [
    'A grocer has 54 apples and 72 oranges to make identical gift boxes with none left over. What is the greatest number of bananas in each box?',
  ],
  ['There were 30 birds on a wire. All but 8 flew away. How many birds are still on the wire?', '8'],
  [
    'Abe has 38 cookies and 24 brownies. He eats 2 cookies and then packs all the rest in identical bags. What is the greatest number of bags he can pack?',
    '12',
  ],
  [
    'One bell rings every 9 minutes and another every 12 minutes. They ring together at noon. How many minutes later do they ring together for the second time after noon?',
    '72',
  ],
  ['Dev and his 4 friends share 60 grapes equally. How many grapes does each get?', '12'],
  ['A book has 120 pages. Will has read 2/3 of a different book. How many pages has Will read?'],
  [
    'Jan visits the library every 6 days and Kip every 8 days. They met there today. In how many days will Lou next meet them both there?',
  ],
  ['A store buys a vase for $40 and sells it for $50. What percent of the selling price is profit?', '20'],
  ['One angle of a triangle is 50 degrees. What is the largest angle?'],
  [
    'One pipe fills a tank in 6 hours and another empties it in 9 hours. With both open, how many hours does the empty tank take to fill?',
    '18',
  ],
  ['How many liters of 20% alcohol must be mixed with 5 liters of 30% alcohol to get a 45% solution?'],
  ['One angle of a right triangle is 35 degrees. What is its largest angle?', '90'],
  ['A bat and a glove cost $58 together. The glove costs $20 more than the bat. How much do two bats cost?', '38'],
  ['A $90 chair is on sale for 30% of its regular price. What is the sale price?', '27'],
];
