export const ALGEBRA = `
substitution|substitute|evaluate expression|formula into? algebraic? value? => Evaluate 3x + 5 when x = 4
write|translate|form expression algebraic? word|phrase? into? => Write an expression for 5 less than twice a number
like term collect|combine?, why like term collect|combine|add only?, simplify expression algebraic? => Simplify 3x + 5 + 4x - 2
equivalent expression => Are 3(x + 2) and 3x + 6 equivalent?
expand double|two bracket|binomial, double bracket, multiply binomial|polynomial two? area? model?, why? foil => Expand (x + 2)(x + 5)
factor single|common|gcf bracket? expression? into? greatest?, factor linear? expression => Factor 6x + 15
factor quadratic|trinomial expression? double? bracket? into?, factor => Factor x^2 + 7x + 12
algebraic fraction simplify?, rational expression simplify? => Simplify (x^2 - 9)/(x + 3)
polynomial long? divide => Divide x^2 + 5x + 6 by x + 2
one step equation => Solve x + 7 = 12
two step equation linear?, solve linear? equation balance?, linear equation, why same thing? both side equation?, balance equation => Solve 2x + 3 = 11
multi step equation, multistep equation, equation bracket => Solve 5(x - 3) + 4 = 24
variable|x both side equation? => Solve 5x - 3 = 2x + 12
equation fraction => Solve x/2 + x/3 = 10
why? equation no solution some? have? => Solve 2x + 3 = 2x + 5
why? equation infinite|infinitely many? solution some? have? => Solve 2(x + 3) = 2x + 6
rearrange formula|equation, change subject formula?, literal equation => Solve y = 3x + 5 for x
inequality linear? two? step? graph? number? line? => Solve 3x + 4 < 19
compound|double inequality => Solve -3 < 2x + 1 <= 7
quadratic inequality => Solve x^2 - 5x + 6 < 0
inequality two variable graph? linear?, shade region inequality?, graph linear inequality => Graph y > 2x - 3
system inequality linear? graph? => Graph y <= 2x + 1 and y > -x
why? absolute value equation two? solution? have? => Solve |x - 3| = 7
simultaneous|system equation? linear? elimination?, why? elimination method?, why add|subtract two? equation together? elimination? system? => Solve 3x + 2y = 16, 5x - 2y = 16 by elimination
simultaneous|system equation? linear? substitution, why? substitution method => Solve y = 2x + 1, 3x + y = 11 by substitution
simultaneous|system equation? linear? graph|graphically, why solution system|simultaneous equation? where? line? two? point? intersection|intersect|cross|meet => Solve y = x + 1, y = -2x + 4 by graphing
quadratic equation factor?, solve quadratic factor?, why quadratic equation? have? two solution|root|answer => Solve x^2 - 7x + 12 = 0 by factoring
coordinate plane|grid? four? quadrant? point? plot?, plot point|pair order? => Plot the points (2, 3), (-1, 4) and (-3, -2)
quadrant four? => Which quadrant is (-3, 4) in?
slope line? straight? two? point? formula? graph?, rate change => Find the slope between (2, 3) and (6, 11)
why slope vertical line undefined have? => Find the slope between (2, 1) and (2, 5)
why slope horizontal line zero|0 have? => Find the slope between (1, 3) and (5, 3)
why? midpoint formula? segment? line? two? point? average? => Find the midpoint of (1, 2) and (7, 6)
equation line two point through?, point slope form => Find the equation of the line through (2, 5) and (4, 11)
graph|plot linear|straight|line equation|function? line? table? value?, linear function => Graph y = 2x - 3
intercept x? y? line? => Find the intercepts of 2x + 3y = 12
linear nonlinear|non function|table|relationship? versus|vs? difference? => Is this table linear? x: 1, 2, 3, 4 y: 3, 6, 12, 24
function relation? not? versus|vs?, why? vertical line test => Is {(1, 2), (2, 4), (3, 6), (1, 5)} a function?
why circle not|isn t? function => Is x^2 + y^2 = 25 a function?
function notation|evaluate => If f(x) = 3x - 2, find f(4)
domain range function? graph? => Find the domain and range of y = x^2 - 4
inverse function => Find the inverse of f(x) = 2x + 3
composite|composition function => f(x) = 2x + 1, g(x) = x^2, find g(f(x))
average rate change => Find the average rate of change of f(x) = x^2 from x = 1 to x = 4
parabola|quadratic graph|plot|feature key? function?, parabola, vertex|axis|turning parabola|quadratic point? symmetry? => Graph y = x^2 - 4x + 3
root|zero|solution quadratic|parabola graph equation? => Graph y = x^2 - 4x + 3 and find its x-intercepts
negative parabola|quadratic coefficient? leading? graph? => What does a do to the graph of y = ax^2?
why? vertex form, transformation|transform|translate|shift graph|function|parabola|quadratic => How do a, h and k move y = a(x - h)^2 + k?
absolute value graph|function => How do a, h and k move y = a|x - h| + k?
exponential growth|function decay? graph? => A population of 500 bacteria doubles every 3 hours. Write a function and find the population after 12 hours.
linear exponential growth|function? difference? versus|vs? compare?, why exponential linear growth|function? faster|overtake|beat grow? than? eventually? always? => Compare y = 3x and y = 2^x
write linear equation|function|model story|situation|context|word real? world? => A candle is 20 cm tall and burns 2 cm per hour. Write an equation.
exponential decay, depreciation => A car worth $20,000 loses 15% of its value each year. Write a function for its value.
why? equation circle pythagoras|pythagorean|distance? theorem|formula? where? come? => Write the equation of a circle with centre (2, -3) and radius 5
nth term linear|arithmetic? sequence? rule?, why? arithmetic|linear sequence formula? nth? term?, sequence => Find the nth term of 5, 8, 11, 14
geometric sequence nth? term? => Find the nth term of 3, 6, 12, 24
quadratic sequence nth? term? => Find the nth term of 3, 8, 15, 24, 35
recursive formula|rule|sequence explicit? => Write a recursive and an explicit formula for 5, 8, 11, 14
why? arithmetic series formula? sum?, why? sum arithmetic sequence formula? => Find the sum of the first 10 terms of 3, 7, 11, 15
`;
