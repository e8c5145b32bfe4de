// Working as pupils paste it, with "|" for a line break. Each row ends in what the marker must say: a status, or for a
// mistake the line that is first wrong and its slip ("?" for any or none).
export const WORKINGS = String.raw`
2x + 3 = 11 | 2x = 8 | x = 4 ==> right
2x + 3 = 11 | 2x = 8 ==> unfinished
2x + 3 = 11 ==> unfinished
2x + 3 = 11 | x = 8/2 ==> unfinished
2x + 3 = 11 | 2x = 14 | x = 7 ==> 2 moved-without-changing-sign
2x + 3 = 11 | x = 7 ==> 2 moved-without-changing-sign
2x + 3 = 11 | 2x = 11 | x = 5.5 ==> 2 ?
2x + 3 = 11 | 2x + 103 = 111 | 4x + 206 = 222 | 4x = 16 | 4 = x ==> right
2x+3=11, 2x=8, x=4 ==> right
2x+3=11,2x=8,x=4 ==> right
2x + 3 = 11 so 2x = 8 so x = 4 ==> right
2x + 3 = 11 => 2x = 8 => x = 4 ==> right
2x + 3 = 11 → 2x = 14 → x = 7 ==> 1 moved-without-changing-sign
2x + 3 = 11 = 2x = 8 = x = 4 ==> right
Solve 2x + 3 = 11 | 2x = 11 - 3 = 8 | x = 8/2 = 4 ==> right
Solve for x: | 2x + 3 = 11 | −3 both sides | 2x = 8 | ÷2 both sides | x = 4 ✓ ==> right
2x + 3 = 11 |    -3   -3 | 2x = 8 | /2  /2 | x = 4 ==> right
2x + 3 = 11    (−3 both sides) | 2x = 8    (÷2) | x = 4 ==> right
2x + 3 = 11 | 2x = 8 −3 both sides | x = 4 divide by 2 ==> right
2x + 3 = 11   -3 | 2x = 8   ÷2 | x = 4 ==> right
2x + 3 = 11 | subtract 3 from both sides: 2x = 8 | divide by 2 x = 4 ==> right
Step 1: 2x + 3 = 11 | Step 2: 2x = 8 | Step 3: x = 4 | Check: 2(4) + 3 = 11 ==> right
1) 2x + 3 = 11 | 2) 2x = 8 | 3) x = 4 | 2*4+3 = 8+3 = 11 ==> right
2x + 3 = 11 | 11 - 3 = 8 | 8 ÷ 2 = 4 | the answer is 4 ==> right
2x + 3 = 11 | 2X = 8 | Therefore x is 4. ==> right
2x + 3 = 11 | 2x = 8 | x = 8/2 | = 4 ==> right
2x + 3 = 11 | 2x = 8 | 5 ==> 3 ?
2x + 3 = 11 | 2x = 8 | y = 4 ==> 3 changed-the-letter
2x + 3 = 11 | banana split | x = 4 ==> unread
2x + 3 = 11 | 2x = = 8 ==> unread
$2x + 3 = 11$ | \frac{2x}{2} = \frac{8}{2} | \boxed{x = 4} ==> right
\begin{aligned} | 2x + 3 &= 11 \\ | 2x &= 8 \\ | x &= 4 | \end{aligned} ==> right
Solve 2x + 3 = 11. I subtracted 3 to get 2x = 8, then I divided by 2 and got x = 4. Is this right? ==> right
Sam solved 2x + 3 = 11 and got x = 7. What went wrong? ==> 1 moved-without-changing-sign
Check my work: 5x - 3 = 2x + 12, 3x = 15, x = 5 ==> right
5x - 3 = 2x + 12 | 7x - 3 = 12 ==> 2 moved-without-changing-sign
3(x + 2) = 15 | 3x + 2 = 15 | 3x = 13 | x = 13/3 ==> 2 multiplied-first-term-only
3(x + 2) = 15 | x + 2 = 5 | x = 3 ==> right
5 - 2(x - 1) = 9 | 5 - 2x - 2 = 9 ==> 2 first-sign-only
5 - 2(x - 1) = 9 | 3(x - 1) = 9 ==> 2 went-left-to-right
x/2 + 3 = 7 | x + 3 = 14 ==> 2 scaled-some-terms-only
x/3 = 6 | x = 2 ==> 2 used-the-inverse-operation
4x = 12 | x = 8 ==> 2 subtracted-the-coefficient
4x = 12 | x = 1/3 ==> 2 divided-upside-down
-3x = 12 | x = 4 ==> 2 lost-the-minus-sign
3x = 10 | x = 3.33 ==> right
3x = 10 | x ≈ 3.3 ==> right
3x = 10 | x = 3 1/3 ==> right
3x = 10 | x = 3.333... ==> right
3x = 10 | x = 3 ==> 2 ?
3x = 10 | x = 3.4 ==> 2 ?
3x = 2 | x = 0.66 ==> 2 cut-off-the-digits
3x + 2 = 9 | x + 0.67 = 3 | x = 2.33 ==> right
3.5x + 1 = 60 | 3.5x = 59.1 ==> 2 ?
Solve 7x = 12 to 2 dp | x = 12/7 ==> unfinished
Solve 7x = 12 to 2 dp | x = 12/7 | x = 1.71 ==> right
6x = 4 | x = 4/6 ==> unfinished
x + 1 = x + 2 | 1 = 2 | no solution ==> right
x + 1 = x + 2 | 1 = 2 ==> unfinished
x + 1 = x + 2 | x = 0 ==> 2 ?
2(x + 1) = 2x + 2 | 2x + 2 = 2x + 2 | 0 = 0 | all real numbers ==> right
Solve 2(x + 1) = 2x + 2 | 0 = 0 | no solution ==> 3 ?
x + 2 = 5 | x + 2 + (-2) = 5 + (-2) | x = (+3) ==> right
x^2 + 2x = 8 | x(x + 2) = 8 | x^2 + 2x - 8 = 0 | (x + 4) (x - 2) = 0 | x = -4, 2 ==> right
3x = 12 | x = 12 (1/3) | x = 4 ==> right
y = 2(3) + 1 | y = 7 ==> right
x/3 = 4 | x = 4 (3) | x = 12 ==> right
x/3 = 4 | x = 4 x 3 | x = 12 ==> right
2x + 3 = 11 | 2x + 3 - 3 = 11 - 3 | 2x / 2 = 8 / 2 | x = 4 ==> right
2x  +  3  =  11 | 2x  =  11  -  3 | x  =  4 ==> right
2x + 3 = 11 | 2x + 3 = 11 - 3 ==> 2 ?
2x + 3 = 11 | 2x = 8 | x = 4 | so the answer is 5 ==> 4 ?
-x = 5 | -5 ==> right
2x - 1 = -7 | 2x = -6 | -3 ==> right
-7 + 2 | -5 ==> right
-3 - 3 | -3 -3 | = -6 ==> right
8 - 11 | = 3 ==> 2 subtracted-backwards
(2) (3) + 4 | 10 ==> right
2x + 3 = 11 | (1/2)(2x + 3) = (1/2)(11) | x = 4 ==> right
x/2 = 3 | (2) x/2 = (2) 3 | x = 6 ==> right
x/2 = 3 | x/2 (2) = 3 (2) | x = 6 ==> right
0.25 + 0.5 = 0.8 ==> 1 ?
3.14 × 25 = 78.5 ==> right
x - 4 < 1 | x < 5 | so x = 4, 3, 2 ==> 3 ?
5 = x - 2 | 7 = x ==> right
2(x+1)=8 | 2x+2=8, 2x=6 | x=3 ==> right
5x = 5 | 5 = 5 ==> 2 dropped-the-letter
3/x = 6/8 | 6x = 24 | x = 4 ==> right
x/3 = 4/6 | 4x = 18 ==> 2 cross-multiplied-straight
x/(x - 2) = 2/(x - 2) | x = 2 ==> 2 kept-an-extraneous-root
x/(x - 2) = 2/(x - 2) | x = 2 | but x cannot be 2 | no solution ==> right
x^2 = 9 | x = 3 ==> 2 forgot-the-negative-root
x^2 = 9 | x = ±3 ==> right
x^2 = 9 | x = +-3 ==> right
x^2 = 9 | x = 3 | x = -3 ==> right
x² = 9 | x = 3 or -3 ==> right
x^2 = 50 | x = ±7.07 ==> right
x^2 = 50 | x = ±√50 | x = ±5√2 ==> right
x^2 = 5x | x = 5 ==> 2 divided-by-the-unknown
x^2 = 5x | x^2 - 5x = 0 | x(x - 5) = 0 | x = 0, x = 5 ==> right
2x = 8 | x = 4 or x = -4 ==> 2 ?
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) = 0 | x + 2 = 0 or x + 3 = 0 | x = -2 and x = -3 ==> right
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) = 0 | x + 2 = 0 | x = -2 | x + 3 = 0 | x = -3 ==> right
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) = 0 | x + 2 = 0     x + 3 = 0 | x = -2     x = -3 ==> right
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) = 0 | x + 2 = 0 | x = -2 ==> 4 lost-a-root
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) = 0 | x = 2, 3 ==> 3 kept-the-signs-of-the-brackets
x^2 + 5x + 6 = 0 | (x + 2)(x + 3) | {-2, -3} ==> right
x^2 + 5x + 6 = 0 | (x - 2)(x - 3) = 0 | x = 2 or x = 3 ==> 2 turned-both-signs
x^2 - 6x + 9 = 0 | (x - 3)(x + 3) = 0 ==> 2 ?
(x + 1)(x + 2) = 6 | x + 1 = 6 or x + 2 = 6 ==> 2 split-a-product-that-is-not-zero
x^2 - 4x + 1 = 0 | a = 1, b = -4, c = 1 | x = (-b ± √(b^2 - 4ac))/(2a) | x = (4 ± √(16 - 4))/2 | x = 2 ± √3 ==> right
x^2 - 4x + 1 = 0 | a = 1, b = 4, c = 1 ==> 2 misread-a-coefficient
x^2 - 4x + 1 = 0 | D = 16 - 4 = 12 | x = (4 ± √12)/2 | x1 = 3.73, x2 = 0.27 ==> right
x^2 - 4x + 1 = 0 | x = (-4 ± √12)/2 ==> 2 formula-kept-the-sign-of-b
x^2 + 6x = 7 | x^2 + 6x + 9 = 7 ==> 2 changed-one-side
x^2 + 6x = 7 | (x + 3)^2 = 16 | x + 3 = ±4 | x = 1 or x = -7 ==> right
x^4 - 5x^2 + 4 = 0 | let u = x^2 | u^2 - 5u + 4 = 0 | u = 1 or u = 4 | x = ±1 or x = ±2 ==> right
sqrt(x + 2) = x | x + 2 = x^2 | x^2 - x - 2 = 0 | x = 2 or x = -1 ==> 4 kept-an-extraneous-root
sqrt(x + 2) = x | x + 2 = x^2 | x = 2 or x = -1 | x = 2 ==> right
sqrt(x + 2) = x | x + 2 = x^2 | x = 2 or x = -1 | x = -1 is extraneous ==> right
sqrt(x + 2) = x | x + 2 = x^2 | x = 2 or x = -1 | x = -1 ==> 4 ?
sqrt(x) + 1 = 4 | x + 1 = 16 ==> 2 raised-term-by-term
sqrt(x + 5) = 3 | x + 5 = 3 ==> 2 squared-one-side
abs(x - 1) = 4 | x - 1 = 4 | x = 5 | x - 1 = -4 | x = -3 ==> right
c^2 = 3^2 + 4^2 | c^2 = 25 | c = √25 = 5 cm ==> right
c^2 = 3^2 + 4^2 | c = 7 ==> 2 ?
c^2 = 3^2 + 4^2 | c = 5 or c = -7 ==> 2 ?
a^2 + b^2 = c^2 | 6^2 + 8^2 = c^2 | 100 = c^2 | c = 10 ==> right
A = πr^2 | A = π × 5^2 | A = 78.5 ==> right
A = πr^2 | A = π × 5^2 | A = 10π ==> 3 base-times-exponent
sin 35° = x/12 | x = 12 sin 35° | x = 6.88 ==> right
tan x = 3/4 | x = 36.9° ==> right
2^x = 32 | 2^x = 2^5 | x = 5 ==> right
-2x < 6 | x < -3 ==> 2 kept-the-direction
-2x < 6 | x > -3 ==> right
-2x + 1 ≥ 7 | -2x ≥ 6 | x ≤ -3 | (-∞, -3] ==> right
2x < -6 | x > -3 ==> 2 turned-the-sign-round
3 < x - 1 | 4 < x | x < 4 ==> 3 ?
2x + 1 <= 7 | 2x < 6 ==> 2 changed-the-strictness
2x + 1 > 7 | x > 2 ==> 2 ?
-1 < 2x + 3 <= 9 | -4 < 2x <= 6 | -2 < x <= 3 ==> right
abs(x) > 2 | x < -2 or x > 2 ==> right
x^2 < 9 | x < 3 ==> 2 ?
x^2 - x - 6 < 0 | (x - 3)(x + 2) = 0 | x = 3, x = -2 | -2 < x < 3 ==> right
Solve P = 2L + 2W for W | P - 2L = 2W | W = (P - 2L)/2 ==> right
Make r the subject: A = πr^2 | r^2 = A/π | r = √(A/π) ==> right
Solve v = u + at for t | v + u = at | t = (v + u)/a ==> 2 moved-without-changing-sign
2x + 3y = 12 | 3y = 12 - 2x | y = 4 - 2x/3 ==> right
2x + 3y = 12 | 3y = 12 + 2x | y = 4 + 2x/3 ==> 2 moved-without-changing-sign
x + y = 5 | x - y = 1 | 2x = 6 | x = 3 | 3 + y = 5 | y = 2 ==> right
x + y = 5 | x - y = 1 | 2x = 6 | x = 3 ==> unfinished
x + y = 5 | x - y = 1 ==> unfinished
x + y = 5, x - y = 1 | 2x = 4 | x = 2 | y = 3 ==> 2 combined-sides-differently
Solve x + y = 5 and x - y = 1 | (3, 2) ==> right
Solve x + y = 5 and x - y = 1 | (2, 3) ==> 2 ?
2x + 3y = 12  (1) | x - y = 1  (2) | (2) × 3: 3x - 3y = 3 | (1) + (3): 5x = 15 | x = 3 | sub into (2) | y = 2 ==> right
2x + 3y = 12 | x - y = 1 | 3x - 3y = 1 ==> 3 changed-one-side
y = 2x + 1 | 3x - y = 4 | 3x - 2x + 1 = 4 | x = 3 | y = 7 ==> 3 first-sign-only
x + y = 1 | x + y = 2 | 0 = 1 | no solution ==> right
x + y = 1 | x + y = 2 | x = 5 ==> 3 ?
y = x^2 | y = x + 2 | x^2 = x + 2 | x = 2 or x = -1 | (2, 4) and (-1, 1) ==> right
y = x^2 | y = x + 2 | x^2 = x + 2 | x = 2 | y = 4 ==> 5 lost-a-root
Sam says 1/2 + 1/3 = 2/5. What went wrong? ==> 1 added-tops-and-bottoms
1/2 + 1/3 = 3/6 + 2/6 = 5/6 ==> right
1/2 + 1/3 | = 3/6 + 2/6 | = 5/12 ==> 3 added-tops-and-bottoms
1/2 + 1/3 | LCD = 6 | 1/2 = 3/6 | 1/3 = 2/6 | 3/6 + 2/6 = 5/6 ==> right
1/4 + 1/4 = 2/4 ==> unfinished
1/2 + 1/3 = 2/6 ==> 1 added-tops-only
1/2 ÷ 1/4 = 1/8 ==> 1 divisor-not-flipped
2/3 ÷ 4/5 = 2/3 × 5/4 = 10/12 = 5/6 ==> right
2 1/2 × 3 1/2 = 6 1/4 ==> 1 multiplied-mixed-parts
3 × 2/5 = 6/15 ==> 1 multiplied-top-and-bottom
2 + 3 × 4 = 20 ==> 1 went-left-to-right
2 + 3 × 4 | 5 × 4 | 20 ==> 2 went-left-to-right
2 + 3 x 4 | 3 x 4 = 12 | 2 + 12 = 14 ==> right
2 + 3 × 4 | 3 × 4 = 12 ==> unfinished
2 + 3 × 4 | 2 + 3 = 5 | 5 × 4 = 20 ==> 3 went-left-to-right
23 × 14 | 23 × 10 = 230 | 23 × 4 = 92 | 230 + 92 = 322 ==> right
3 + 4 = 7 × 2 = 14 ==> 1 ran-on-after-equals
10 - 3 + 2 = 5 ==> 1 added-before-subtracting
-3^2 = 9 ==> 1 raised-the-minus-sign
-5 - 3 = 8 ==> 1 two-minuses-made-a-plus
-9/-5 = 1.8 ==> right
52 - 38 = 26 ==> 1 took-smaller-digit-from-larger
0.5 + 0.25 = 0.30 ==> 1 misaligned-the-point
0.3 × 0.2 = 0.6 ==> 1 misplaced-the-point
2^3 = 6 ==> 1 base-times-exponent
√9 + √16 = √25 ==> 1 added-under-the-roots
2/3 = 0.67 ==> right
Is this right? 3/4 > 4/5 ==> 1 ?
Is this right? 3/4 < 4/5 ==> right
(x + 3)^2 = x^2 + 9 ==> 1 power-over-sum
Expand (x + 3)^2 | = (x + 3)(x + 3) | = x^2 + 3x + 3x + 9 | = x^2 + 6x + 9 ==> right
Expand (x + 3)^2 | x^2 + 3x + 3x + 9 ==> unfinished
Expand (x + 2)(x + 3) = x^2 + 6 ==> 1 corner-products-only
Simplify 3(x + 2) + 4x | 3x + 2 + 4x | 7x + 2 ==> 2 multiplied-first-term-only
Ana simplified 3x + 2 to 5x. Find her mistake. ==> 1 combined-unlike-terms
5x - x = 5 | ==> 1 took-the-letter-away
x^2 * x^3 = x^6 ==> 1 exponents-multiplied
(2x)^3 = 2x^3 ==> 1 first-factor-not-raised
Simplify (x + 6)/6 | x ==> 2 terms-struck-out
Simplify (x^2 - 9)/(x + 3) | (x - 3)(x + 3)/(x + 3) | x - 3 ==> right
Simplify √72 | √(36 × 2) | 6√2 ==> right
Simplify √72 | 2√18 ==> unfinished
Factorise 2x^2 + 8x + 6 | 2(x^2 + 4x + 3) ==> unfinished
Factorise 2x^2 + 8x + 6 | (2x + 2)(x + 3) ==> unfinished
Factorise 2x^2 + 8x + 6 | 2(x^2 + 4x + 3) | 2(x + 1)(x + 3) ==> right
Factor x^2 - 9 | (x - 3)^2 ==> 2 squares-as-one-square
x^2 + 5x + 6 | = (x + 2)(x + 3) ==> right
Evaluate 3x^2 - 2x when x = -4 | 3(-4)^2 - 2(-4) | 48 + 8 | 56 ==> right
Evaluate 3x^2 when x = 2 | 36 ==> 2 multiplied-before-the-power
Write 3/8 as a decimal | 3 ÷ 8 = 0.375 ==> right
What is 25% off $60? | 25% of 60 = 15 | $60 - $15 = $45 ==> right
What is 25% off $60? | 60 × 0.25 = 15 ==> unfinished
What is 25% off $60? | 60 × 0.25 = 15 | 60 + 15 + 15 = 90 ==> 3 ?
12 is what percent of 48? | 12/48 × 100 = 25% ==> right
Share £60 in the ratio 2:3 | 2 + 3 = 5 | 60 ÷ 5 = 12 | £24 and £36 ==> right
Tom has 12 apples. He gives 5 to Sue and buys 9 more. How many does he have now? | 12 - 5 = 7 | 7 + 9 = 16 | He has 16 apples ==> right
Tom has 12 apples. He gives 5 to Sue and buys 9 more. How many does he have now? | 12 - 5 = 8 | 8 + 9 = 17 ==> 2 ?
The sum of three consecutive integers is 72. Find them. | Let n be the first | n + n + 1 + n + 2 = 72 | 3n = 69 | n = 23 | 23, 24, 25 ==> right
A right triangle has legs 6 and 8. Find the hypotenuse. | c^2 = 36 + 64 | c = 10 ==> right
A circle has a radius of 3 cm. Find its area. | Area = π × 3² = 28.3 cm² ==> right
Find the slope between (2, 3) and (6, 11) | m = (11 - 3)/(6 - 2) = 8/4 = 2 ==> right
Simplify 12:18 | 6:9 ==> unfinished
Simplify 12:18 | 12:18 = 2:3 ==> right
5x - 3 = 2x + 12 ==> unfinished
3(x + 2) = 3x + 5 ==> 1 ?
4x-7=21 | +7 +7 | 4x=28 | ÷4 ÷4 | x=7 ==> right
4x-7=21 | 4x-7+7=21+7 | 4x/4=28/4 | x=7 !! ==> right
4x - 7 = 21 | add 7 | 4x = 28 | div by 4 | x = 7 ==> right
4x - 7 = 21 | 4x = 28 (add 7 to both sides) | x = 7 (divide by 4) | check: 4 × 7 - 7 = 21 ✓ ==> right
4x - 7 = 21 | 4x = 28 [+7] | x = 7 [/4] ==> right
4x - 7 = 21 | 4x = 28 (+7) | x = 7 (÷4) ==> right
4x − 7 = 21 ⇒ 4x = 28 ∴ x = 7 ==> right
4x - 7 = 21; 4x = 28; x = 7. ==> right
Q3. 4x - 7 = 21 | 4x = 28 | Answer: x = 7 ==> right
Name: Kim | Solve 4x - 7 = 21 | 4x = 28 | x = 7 ==> right
4x - 7 = 21 | 4x = 28 | ------- | x = 7 ==> right
First I added 7 to both sides of 4x - 7 = 21 to get 4x = 28. Then I divided by 4 so x = 7. ==> right
My daughter wrote 4x - 7 = 21, 4x = 14, x = 3.5. Where did she go wrong? ==> 1 moved-without-changing-sign
I got x = 3 for 4x - 7 = 21, is that right? ==> 1 ?
Is x = 7 right for 4x - 7 = 21? ==> right
0.5x + 1.2 = 3.7 | 5x + 12 = 37 | 5x = 25 | x = 5 ==> right
0,5x = 2 | x = 4 ==> right
1/2x + 3 = 7 | 1/2x = 4 | x = 8 ==> right
(2/3)x = 8 | x = 8 × 3/2 | x = 12 ==> right
2/3 x = 8 | x = 16/3 ==> 2 used-the-inverse-operation
(x + 1)/2 = (x - 1)/3 | 3(x + 1) = 2(x - 1) | 3x + 3 = 2x - 2 | x = -5 ==> right
(x + 1)/2 = (x - 1)/3 | 3x + 1 = 2x - 1 | x = -2 ==> 2 ?
x/2 + x/3 = 5 | 2x/5 = 5 | x = 12.5 ==> 2 added-tops-and-bottoms
7 - x = 10 | -x = 3 | x = 3 ==> 3 ?
3x + 2x = 10 | 5x^2 = 10 ==> 2 like-unit-changed
3x + 4 = 14 | 7x = 14 | x = 2 ==> 2 combined-unlike-terms
2(x - 3) = 4(x + 1) | 2x - 6 = 4x + 4 | -10 = 2x | -5 = x | x = -5 ==> right
12/x = 4 | 12 = 4x | x = 3 ==> right
12/x = 4 | x = 48 ==> 2 ?
1/x + 1/2 = 1 | 2 + x = 2x | x = 2 ==> right
2/(x-1) = 3/(x+2) | 2(x+2) = 3(x-1) | 2x+4 = 3x-3 | x = 7 ==> right
x = 3 | x^2 = 9 | x = 3 ==> right
2x = 6 | 4x^2 = 36 | x^2 = 9 | x = ±3 ==> 4 kept-an-extraneous-root
2x = 6 | 0 = 0 ==> 2 ?
(x-2)^2 = 25 | x - 2 = 5 | x = 7 ==> 2 forgot-the-negative-root
(x-2)^2 = 25 | x - 2 = 5 or x - 2 = -5 | x = 7 or x = -3 ==> right
(x-2)^2 = 25 | x^2 - 4 = 25 ==> 2 power-over-sum
2x^2 - 7x + 3 = 0 | (2x - 1)(x - 3) = 0 | 2x = 1 or x = 3 | x = 1/2 or x = 3 ==> right
2x^2 - 7x + 3 = 0 | x = (7 ± sqrt(49 - 24))/4 | x = (7 + 5)/4 = 3 or x = (7 - 5)/4 = 0.5 ==> right
2x^2 - 7x + 3 = 0 | b^2 - 4ac = 49 - 24 = 25 | x = (7 ± 5)/4 | x = 12/4 = 3 | x = 2/4 = 1/2 ==> right
x^2 + 4 = 0 | x^2 = -4 | no real solutions ==> right
x^2 + 4 = 0 | x^2 = -4 | x = ±2 ==> 3 ?
x^2 - 5x + 6 = 0 | (x - 2)(x - 3) = 0 | x = 2 | x = 3 ==> right
x^2 - 5x + 6 = 0 | (x - 2)(x - 3) = 0 | x = 2 ==> 3 lost-a-root
x^2 - 5x + 6 = 0 | (x - 2)(x - 3) = 0 | x = 2 | x = -3 ==> 4 ?
x^3 = 4x | x^2 = 4 | x = ±2 ==> 2 divided-by-the-unknown
x(x - 1) = 3(x - 1) | x = 3 ==> 2 divided-by-the-unknown
3 - 2x > 9 | -2x > 6 | x < -3 (flip the sign) ==> right
3 - 2x >= 9 | 3 >= 9 + 2x | -6 >= 2x | -3 >= x ==> right
x/-2 < 4 | x < -8 ==> 2 kept-the-direction
1/x < 2 | 1 < 2x | x > 1/2 ==> 2 ?
2x + 1 > 7 | 2x = 6 | x = 3 ==> unfinished
2x + 1 > 7 | 2x > 6 | x = 3 ==> 3 ?
3x + 2y = 16 | x + 2y = 8 | subtract | 2x = 8 | x = 4 | 4 + 2y = 8 | 2y = 4 | y = 2 | x = 4, y = 2 ==> right
3x + 2y = 16 | x + 2y = 8 | 4x = 24 | x = 6 | y = 1 ==> 3 cancelled-terms-that-add
Solve the simultaneous equations | y = 3x - 1 | 2x + y = 9 | 2x + (3x - 1) = 9 | 5x = 10 | x = 2 | y = 3(2) - 1 = 5 ==> right
y = 3x - 1 | 2x + y = 9 | 5x = 10 | x = 2 | y = 3(2) - 1 = 6 ==> 5 ?
a + b = 10, a - b = 4, 2a = 14, a = 7, b = 3 ==> right
x + y + z = 6 | x - y = 0 | z = 2 | 2x = 4 | x = 2 | y = 2 ==> right
3/4 - 1/2 = 2/2 = 1 ==> 1 added-tops-and-bottoms
2 1/3 + 1 1/2 = 7/3 + 3/2 = 14/6 + 9/6 = 23/6 = 3 5/6 ==> right
3½ − 1¾ = 1¾ ==> right
16/64 = 1/4 ==> right
12/18 = 6/9 ==> unfinished
1/3 = 0.33 ==> right
1/3 = 0.5 ==> 1 ?
7 × 8 = 54 ==> 1 ?
6 ÷ 2(1 + 2) = 9 ==> right
12 ÷ 2 × 3 = 2 ==> 1 multiplied-before-dividing
(-3)(-4) = -12 ==> 1 sign-of-product
5 - (-3) = 2 ==> 1 subtracted-a-negative-as-positive
17 ÷ 5 = 3 r 2 ==> right
17 ÷ 5 = 3 remainder 1 ==> 1 ?
1,200 + 350 = 1,550 ==> right
20% of 80 = 0.2 × 80 = 16 ==> right
5^0 = 0 ==> 1 zero-power-as-zero
2^-2 = -4 ==> 1 negative-exponent-as-sign
sqrt(9 + 16) = 3 + 4 = 7 ==> 1 rooted-each-term
Tim thinks that (a + b)^2 = a^2 + b^2. Is he right? ==> 1 power-over-sum
Why is this wrong? 2(x + 3) = 2x + 3 ==> 1 multiplied-first-term-only
4x - (2x - 3) = 4x - 2x - 3 = 2x - 3 ==> 1 first-sign-only
Expand and simplify 2(x + 1) + 3(x - 4) | = 2x + 2 + 3x - 12 | = 5x - 10 ==> right
Simplify 3a + 2b - a + 4b | 3a - a = 2a | 2b + 4b = 6b | 2a + 6b ==> right
Simplify 3a + 2b - a + 4b | 6b + 2a ==> right
Simplify 1/x + 1/y | 2/(x + y) ==> 2 ?
Simplify (2x + 6)/2 | x + 6 ==> 2 divided-one-term-only
Simplify 12x^5/4x^2 | 3x^3 ==> right
Simplify (x^2 + 5x + 6)/(x + 2) | (x + 2)(x + 3)/(x + 2) ==> unfinished
Factor 6x^2 + 9x | 3(2x^2 + 3x) ==> unfinished
Factor x^2 + 5x + 6 | 2 × 3 = 6 | 2 + 3 = 5 | (x + 2)(x + 3) ==> right
Factor x^2 + 5x + 6 | (x + 1)(x + 6) ==> 2 ?
Rationalise 1/√2 | √2/2 ==> right
Write 47000 in scientific notation | 47 × 10^3 ==> unfinished
Write 47000 in scientific notation | 4.7 × 10^4 ==> right
Round 3.476 to 2 dp | 3.48 ==> right
Round 3.476 to 2 dp | 3.47 ==> 2 ?
Round 4,862 to the nearest hundred | 4900 ==> right
Round 4,862 to the nearest hundred | 5000 ==> 2 ?
Find the GCF of 24 and 36 | 12 ==> right
Find the prime factors of 60 | 2 × 2 × 3 × 5 ==> right
Find the prime factors of 60 | 6 × 10 ==> unfinished
Find the mean of 4, 9, 7, 12 | 4 + 9 + 7 + 12 = 32 | 32/4 = 8 ==> right
A bag has 3 red and 5 blue marbles. What is the probability of drawing a red marble? | P(red) = 3/8 ==> right
A bag has 3 red and 5 blue marbles. What is the probability of drawing a red marble? | 3/5 ==> 2 ?
A taxi charges $4 plus $3 per mile. A ride cost $25. How many miles was the ride? | 4 + 3m = 25 | 3m = 21 | m = 7 miles ==> right
A taxi charges $4 plus $3 per mile. A ride cost $25. How many miles was the ride? | 3 + 4m = 25 | 4m = 22 | m = 5.5 ==> 4 ?
Adult tickets cost $8 and child tickets cost $5. 100 tickets were sold for $680. How many of each were sold? | a + c = 100 | 8a + 5c = 680 | 8a + 5(100 - a) = 680 | 3a = 180 | a = 60 | c = 40 ==> right
Find the equation of the line through (2, 5) and (4, 11) | m = 6/2 = 3 | 5 = 3(2) + c | c = -1 | y = 3x - 1 ==> right
Find the nth term of 5, 8, 11, 14 | 3n + 2 ==> right
Find the nth term of 5, 8, 11, 14 | n + 3 ==> 2 ?
Two angles of a triangle are 50° and 65°. Find the third angle. | 50° + 65° = 115° | 180° - 115° = 65° ==> right
x + 50° + 60° = 180° | x = 70° ==> right
Solve 3:4 = x:20 | x = 15 ==> right
x/0 = 3 | x = 0 ==> 2 ?
2x = 8 | x = 8/0 ==> 2 ?
hello there ==> unread
Solve 7x = 12 to 2 dp | x = 1.7 ==> 2 ?
`
  .trim()
  .split('\n')
  .map((row) => row.split(' ==> ') as [string, string])
  .map(([working, expected]) => [working.replace(/ \|(?: |$)/g, '\n'), expected] as const);
