/** A story of each situation and turn of phrase, with its answers in any order. */
export const SITUATIONS: readonly (readonly [story: string, answers: string])[] = [
  [
    'A cinema sold 240 tickets. Adult tickets cost $12 each and student tickets cost $7 each. The cinema took in $2,330. How many student tickets were sold?',
    '110',
  ],
  [
    'Omar has $3.65 in nickels, dimes and quarters. He has 4 more dimes than nickels and twice as many quarters as nickels. How many of each coin does he have?',
    '5,9,10',
  ],
  [
    'Priya bought 49-cent stamps and 35-cent stamps for $12.95. The number of 49-cent stamps was 11 more than the number of 35-cent stamps. How many of each did she buy?',
    '20,9',
  ],
  [
    'A chemist needs 200 ml of a 40% acid solution. She has a 25% solution and a 50% solution. How much of each should she mix?',
    '80,120',
  ],
  [
    'How many liters of a 20% salt solution must be mixed with 10 liters of a 50% solution to get a 30% solution?',
    '20',
  ],
  [
    'A grocer mixes cashews worth $9 a pound with peanuts worth $4 a pound to make 20 pounds of a mix worth $6 a pound. How many pounds of each should he use?',
    '8,12',
  ],
  [
    'Ines invested $10,000, part at 4% and the rest at 7%. She earned $550 in interest in one year. How much did she invest at each rate?',
    '5000,5000',
  ],
  [
    'Marek invested $20,000 in two accounts. One pays 3% interest and the other pays 5% interest. The total interest for the year was $840. How much did he invest in each account?',
    '8000,12000',
  ],
  [
    'Hana has $15,000 to invest. She wants to put some in a bond fund that pays 4% and the rest in a stock fund that pays 9%. How much should she put in each fund to earn 6% on the total?',
    '9000,6000',
  ],
  [
    'A boat goes 36 miles downstream in 2 hours. The return trip takes 3 hours. Find the speed of the boat in still water and the speed of the current.',
    '15,3',
  ],
  [
    'A small plane flies 600 miles in 3 hours with a tailwind, but only 480 miles in 3 hours against the wind. Find the speed of the plane in still air and the speed of the wind.',
    '180,20',
  ],
  [
    'A kayaker can paddle 12 miles upstream in the same time it takes to paddle 20 miles downstream. The current is 2 mph. What is her speed in still water?',
    '8',
  ],
  [
    'A boat travels 24 km upstream and 24 km back downstream in a total of 5 hours. The speed of the current is 2 km/h. Find the speed of the boat in still water.',
    '10',
  ],
  [
    'Two trains leave a station at the same time in opposite directions. One travels at 60 mph and the other at 80 mph. After how many hours will they be 420 miles apart?',
    '3',
  ],
  [
    'Two cars start 300 miles apart and drive toward each other. One car goes 10 mph faster than the other. They meet after 3 hours. Find the speed of each car.',
    '45,55',
  ],
  [
    'A truck leaves a depot at 40 mph. Two hours later a car leaves the same depot on the same road at 60 mph. How long will it take the car to catch up with the truck?',
    '4',
  ],
  [
    'Rosa walked for 2 hours and then cycled for 3 hours. She covered 44 miles in total. Her cycling speed was 8 mph faster than her walking speed. Find her walking speed and her cycling speed.',
    '4,12',
  ],
  [
    'Ivo can paint a fence in 6 hours and Lena can paint it in 3 hours. How long will it take them working together?',
    '2',
  ],
  [
    'One pipe can fill a tank in 4 hours and another can fill it in 12 hours. How long will it take to fill the tank if both pipes are open?',
    '3',
  ],
  [
    'It takes Mei 5 hours to weed the garden. Working together, Mei and her brother can weed it in 2 hours. How long would it take her brother alone?',
    '10/3',
  ],
  [
    'One press prints a magazine in 6 hours. A second press takes 12 hours to print it. How long will it take with both presses running together?',
    '4',
  ],
  [
    'A pipe fills a pool in 4 hours and a drain empties it in 6 hours. How long will it take to fill the pool if both are open?',
    '12',
  ],
  ['A taxi charges $3 plus $2 per mile. How much does a 12 mile ride cost?', '27'],
  ['A taxi charges a flat fee of $4 plus $1.50 per mile. Dev paid $22. How many miles did he travel?', '12'],
  ['A plumber charges $60 for a visit and $45 per hour. The bill was $240. How many hours did the plumber work?', '4'],
  [
    'Gym A charges $30 a month plus $4 per visit. Gym B charges $10 a month plus $6 per visit. For how many visits will the two gyms cost the same?',
    '10',
  ],
  [
    'One company rents a van for $40 plus $0.25 per mile. Another company charges $25 plus $0.40 per mile. For how many miles is the cost the same?',
    '100',
  ],
  [
    'Ana has $50 and saves $10 a week. Ben has $120 and saves $5 a week. After how many weeks will they have the same amount?',
    '14',
  ],
  [
    'A phone plan costs $25 per month plus $0.10 per text message. How many text messages can Zoe send if she wants her bill to be no more than $40?',
    '150',
  ],
  ['Raj has $200 to spend on shirts that cost $18 each. What is the greatest number of shirts he can buy?', '11'],
  [
    'A lift can carry at most 1,500 pounds. Each crate weighs 85 pounds. What is the maximum number of crates that it can carry?',
    '17',
  ],
  ['A jacket costs $80. It is discounted 25% and then 8% sales tax is added. What is the final price?', '64.8'],
  ['A $60 game is on sale for 20% off. The sales tax is 5%. How much does Leo pay in total?', '50.4'],
  [
    'The price of a bike was raised by 10% and then lowered by 10%. It was $200 at first. What is the final price?',
    '198',
  ],
  ['A town has 20,000 people and grows by 3% per year. What will its population be in 2 years?', '21218'],
  ['A colony of 500 bacteria doubles every hour. How many bacteria will there be after 4 hours?', '8000'],
  [
    'A ball is thrown upward. Its height in feet after t seconds is h = -16t^2 + 48t + 64. When does it hit the ground?',
    '4',
  ],
  [
    'The height of a rocket in meters after t seconds is given by h(t) = -5t^2 + 30t. What is its maximum height?',
    '45',
  ],
  [
    'A ball is kicked and its height is h = -16t^2 + 64t feet after t seconds. How high is the ball after 3 seconds?',
    '48',
  ],
  [
    'Tomas is three times as old as his daughter. In 12 years he will be twice as old as his daughter. How old is each now?',
    '36,12',
  ],
  [
    'A father is 30 years older than his son. In 5 years the father will be three times as old as the son. How old is the son now?',
    '10',
  ],
  ['Eli is 12 years older than his sister Ada. The sum of their ages is 40. How old is Ada?', '14'],
  ['Noor is 4 years less than twice as old as Sam. The sum of their ages is 44. Find their ages.', '28,16'],
  ['The product of two consecutive positive integers is 132. Find the integers.', '11,12'],
  ['The sum of two numbers is 20 and their product is 96. Find the numbers.', '8,12'],
  ['Four times a number decreased by 7 is 29. What is the number?', '9'],
  ['Six less than five times a number is the same as three times the number plus ten. Find the number.', '8'],
  [
    'Three times a number plus four times a second number is 25. Twice the first number plus the second number is 10. Find the numbers.',
    '3,4',
  ],
  ['Find three consecutive integers whose sum is 96.', '31,32,33'],
  ['A rope is 5 yards long. How long is it in feet?', '15'],
  ['Uma is 66 inches tall. Convert her height to feet.', '5.5'],
  ['An elephant weighs 3.2 tons. Convert the weight to pounds.', '6400'],
  ['A jug holds 3 quarts of juice. How many cups is that?', '12'],
  ['A runner ran 2.4 km on Monday and 800 m on Tuesday. How many kilometers did she run in all?', '3.2'],
  [
    'Jon had 48 stickers. He gave 1/4 of them to his sister and 1/3 of them to his friend. How many stickers does he have left?',
    '20',
  ],
  ['Lia had $60. She spent 1/3 of it on a book and 1/2 of the remainder on lunch. How much does she have left?', '20'],
  ['A baker made 120 rolls. She sold 3/4 of them. How many rolls did she sell?', '90'],
  [
    'Max bought 3 notebooks at $2.50 each and 2 pens at $1.25 each. He paid with a $20 bill. How much change did he get?',
    '10',
  ],
  ['A school has 6 classes of 28 students. Each bus holds 40 students. How many buses are needed?', '5'],
  ['Ella had 35 marbles. She won 12 more and then lost 20. How many marbles does she have now?', '27'],
  ['Sid had $90. He bought 4 books and had $22 left. How much did each book cost?', '17'],
  ['A farmer packs 15 boxes with 24 eggs in each box. He sells 100 eggs. How many eggs are left?', '260'],
  ['A bus had 32 passengers. At the next stop 9 got off and 14 got on. How many passengers are on the bus now?', '37'],
  [
    'Two apples and three pears cost $4.10. Four apples and one pear cost $3.70. Find the cost of an apple and the cost of a pear.',
    '0.7,0.9',
  ],
  [
    'Gus bought 18 apples. The number of apples was 2 more than four times the number of melons. How many melons did he buy?',
    '4',
  ],
  ['Ada bought a lamp on sale for $36, which is 60% of the original price. What was the original price?', '60'],
  [
    "A nurse gives 5 ml of syrup for every 20 pounds of a child's weight. How many milliliters will she give a child who weighs 70 pounds?",
    '17.5',
  ],
  ['A 16-ounce drink has 240 calories. How many calories are in a 20-ounce drink?', '300'],
  ['The exchange rate is 1 dollar to 0.9 euros. How many euros will Tim get for $450?', '405'],
  [
    'The time to empty a tank varies inversely with the rate of pumping. It takes 3 hours at 400 gallons per minute. How long will it take at 600 gallons per minute?',
    '2',
  ],
  ['If y varies directly with x and y = 12 when x = 3, find y when x = 7.', '28'],
  ['Bo drove 315 miles on 9 gallons of gas. How many miles per gallon does his car get?', '35'],
  ['Cleo wants to drive 455 miles at 65 miles per hour. How long will the trip take?', '7'],
  [
    'A store bought a chair for $80 and marked it up 45%. Find (a) the amount of mark-up and (b) the list price.',
    '36,116',
  ],
  [
    'Dana bought a tablet for $320. The sales tax rate is 7.5%. (a) What is the sales tax? (b) What is the total cost?',
    '24,344',
  ],
  [
    'Eve deposits $2,000 at 4% simple interest. (a) How much interest does she earn in 3 years? (b) How much interest does she earn in 5 years?',
    '240,400',
  ],
  [
    'Finn is 11 years old. He has a red bike. Tickets cost $6 for children and $9 for adults. A group paid $81 for 11 tickets. How many child tickets did they buy?',
    '6',
  ],
  [
    'Hot dogs come in packs of 10 and buns come in packs of 8. What is the least number of hot dogs Kai can buy to have the same number of each?',
    '40',
  ],
  [
    'A red light flashes every 6 seconds and a green light flashes every 8 seconds. They just flashed together. In how many seconds will they flash together again?',
    '24',
  ],
  [
    'Gia has 36 roses and 48 tulips. She makes identical bouquets with no flowers left over. What is the greatest number of bouquets she can make?',
    '12',
  ],
  ['The population of a city was 40,000 in 2010 and 46,000 in 2020. Find the percent increase.', '15'],
  ["Ravi's weekly pay is $450 plus 6% of his sales. What must his sales be for him to earn at least $900?", '7500'],
  ['Yara earns $14 per hour. How many hours must she work to earn at least $500?', '250/7'],
  [
    'At a concert there were 3 times as many adults as children. There were 480 people in all. How many children were there?',
    '120',
  ],
  [
    'Ann has 5 more stamps than Bob. Cy has twice as many stamps as Bob. Together they have 45 stamps. How many does each have?',
    '15,10,20',
  ],
  ['A 30 cm ribbon is cut into two pieces. One piece is 6 cm longer than the other. How long is each piece?', '18,12'],
  ['3 workers build a wall in 6 hours. How long will 9 workers take?', '2'],
  ['A submarine was at -120 meters. It rose 45 meters and then dropped 30 meters. Where is it now?', '-105'],
  ["Kim's checking account had $124. She wrote a check for $152. What is the new balance?", '-28'],
  ['Lou weighs 12 pounds less than his brother. Lou weighs 96 pounds. How much does his brother weigh?', '108'],
  ['Jay is paid $21 per hour. This is $3 less than Kay is paid. How much is Kay paid per hour?', '24'],
  ['Six friends paid $87 for lunch and split the bill equally. How much did each pay?', '14.5'],
  ['A recipe needs 3/4 cup of sugar. Pia has 1/4 cup of sugar. How much more sugar does she need?', '1/2'],
  [
    'Lena has 24 red beads and 40 blue beads. She wants to make identical necklaces using all the beads. What is the greatest number of necklaces she can make?',
    '8',
  ],
  [
    'Dev has two pieces of wire, one 35 feet long and the other 42 feet long. He wants to cut them up to produce many pieces of wire that are all of the same length, with no wire left over. What is the greatest length, in feet, that he can make them?',
    '7',
  ],
  [
    'Bus A arrives every 12 minutes and bus B arrives every 18 minutes. They have both just arrived. In how many minutes will they next arrive at the same time?',
    '36',
  ],
  [
    'Three bells ring at intervals of 6, 8 and 12 minutes. If they ring together at noon, after how many minutes will they next ring together?',
    '24',
  ],
  [
    'Cups are sold 6 to a package and plates are sold 8 to a package. If you want the same number of each item for a party, what is the least number of packages of each you need to buy?',
    '4,3',
  ],
  [
    'At a bake sale the ratio of cakes sold to pies sold was 5:2. If there were 20 cakes sold, how many pies would have been sold?',
    '8',
  ],
  ["The ratio of Ann's money to Bo's money is 4:7. Bo has $35. How much money does Ann have?", '20'],
  [
    'A recipe uses 3 cups of flour for every 2 cups of sugar. If Eli uses 12 cups of flour, how many cups of sugar does he need?',
    '8',
  ],
  ['The ratio of two numbers is 5:3 and their sum is 72. Find the numbers.', '45,27'],
  [
    'The shop sold 90 kites in March, 81 kites in April, 72 kites in May, and 63 kites in June. If this pattern continues, how many kites will the shop sell in July?',
    '54',
  ],
  [
    'Ana read 2 pages on Saturday, 5 pages on Sunday, 9 pages on Monday, 14 pages on Tuesday, and 20 pages on Wednesday. If this pattern continues, how many pages will Ana read on Thursday?',
    '27',
  ],
  [
    'A school bought 4 balls in 2011, 8 balls in 2012, 12 balls in 2013, and 16 balls in 2014. If this pattern continues, how many balls will the school buy in 2015?',
    '20',
  ],
  ['A number is doubled and then increased by 7. The result is 25. What is the number?', '9'],
  ['One number exceeds another by 9. Their sum is 35. Find the numbers.', '22,13'],
  ['Ten years ago, Ravi was twice as old as Sita. Now the sum of their ages is 50. Find their present ages.', '30,20'],
  [
    'A mother is 24 years older than her daughter. After 4 years she will be three times as old as her daughter. Find their present ages.',
    '32,8',
  ],
  ['A table and a chair together cost $180. The table costs $60 more than the chair. Find the cost of each.', '120,60'],
  [
    'Sam spent half of his allowance on a game. He then earned 8 dollars by washing a car. He ended with 15 dollars. What is his allowance?',
    '14',
  ],
  ['Leo drank 750 mL of water in the morning and 1.5 L in the afternoon. How many liters did he drink in all?', '2.25'],
  ['A ribbon was 3.5 m long. Mia cut off 80 cm. How many centimeters of ribbon are left?', '270'],
  ['There are 250 students going on a trip. Each bus holds 48 students. How many buses are needed?', '6'],
  ['A baker packs 175 cookies into boxes of 12. How many cookies are left over?', '7'],
  ['Eva earns $8.50 an hour. She worked 6 hours on Saturday and 4 hours on Sunday. How much did she earn?', '85'],
  ['Pia saved $240. She spent 3/8 of it on a bike. How much money does she have left?', '150'],
  ['Max ran 3.2 km on Monday. On Tuesday he ran 1.4 km more than on Monday. How far did he run on both days?', '7.8'],
  ['Zoe has 18 stamps. Ty has 3 times as many stamps as Zoe. How many stamps do they have altogether?', '72'],
];
