import { describe } from 'vitest';
import { testClaims } from './verdicts.js';

describe('steps between equations', () =>
  testClaims(`
    + 2x + 3 = 11 <=> 2x = 8
    - 2x + 3 = 11 <=> 2x = 14
    + x = x + 1 <=> false
    + 2(x + 1) = 2x + 2 <=> true
    - 2x = x <=> false
    + x/3 + 1/2 = 5/6 <=> x = 1
    + x^2 - 5x + 6 = 0 <=> x = 2 or x = 3
    - x^2 = 2x <=> x = 2
    + x = 2 => x^2 = 4
    - x^2 = 4 => x = 2
    + x^2 - 6x + 7 = 0 <=> x = 3 ± sqrt(2)
    - x^2 - 6x + 7 = 0 <=> x = 3 + sqrt(2)
    - x^2 = 2 <=> x = ±1.4142135623730950488016887242097
    + (x - 3)^2 = 2 <=> x - 3 = ±sqrt(2)
    + x = (4 ± sqrt(12))/2 <=> x = 2 ± sqrt(3)
    + x^2 + x + 1 = 0 <=> false
    + x^2 - (sqrt(2) + sqrt(3))*x + sqrt(6) = 0 <=> x = sqrt(2) or x = sqrt(3)
    + pi*r^2 = 10 <=> r = ±sqrt(10/pi)
    + x^3 = 2 <=> x = cbrt(2)
    - x^3 = 2 <=> false
    + (x - 1)^3 = 5 <=> x = 1 + cbrt(5)
    + x^4 - 10x^2 + 1 = 0 <=> x = sqrt(3) ± sqrt(2) or x = -sqrt(3) ± sqrt(2)
    - x^4 - 10x^2 + 1 = 0 <=> x = sqrt(3) ± sqrt(2)
    + x^4 = 5 <=> x = ±root(5, 4)
    + x^3 - 6x^2 + 11x - 6 = 0 <=> x in [1, 2, 3]
    + x^5 + x + 3 = 0 => -1.2 < x < -1.1
    + x/(x - 2) = 2/(x - 2) <=> false
    - x = 2 <=> x/(x - 2) = 2/(x - 2)
    + 5/x = 2/3 <=> x = 15/2
    + 1/x + 1/(x + 1) = 1 <=> x = (1 ± sqrt(5))/2
    + sqrt(x + 2) = x <=> x = 2
    - sqrt(x + 2) = x <=> x + 2 = x^2
    + sqrt(x + 2) = x => x + 2 = x^2
    + sqrt(x) = -2 => x = 4
    + sqrt(x) = -2 <=> false
    + sqrt(2x + 3) - sqrt(x + 1) = 1 <=> x = 3 or x = -1
    + sqrt(x + 5) + sqrt(x) = sqrt(4x + 9) <=> x = 4
    + cbrt(2x - 1) = -3 <=> x = -13
    + root(3x + 1, 4) = 2 <=> x = 5
    + x^(2/3) = 4 <=> x = ±8
    + x^(2/3) - x^(1/3) = 6 <=> x = 27 or x = -8
    + abs(2x - 1) = 5 <=> x = 3 or x = -2
    + abs(x - 1) = abs(x + 3) <=> x = -1
    + abs(x) + abs(x - 1) = 1 <=> 0 <= x <= 1
    + 2^x = 8 <=> x = 3
    + 3^(2x - 1) = 5 <=> x = (log(5, 3) + 1)/2
    + 4^x - 3*2^x + 2 = 0 <=> x = 0 or x = 1
    + 2^x = 3^(x - 1) <=> x = ln(3)/(ln(3) - ln(2))
    + 2^x = -1 <=> false
    + 100*1.05^t = 200 <=> t = ln(2)/ln(1.05)
    + log(x) + log(x - 3) = 1 <=> x = 5
    - log(x*(x - 3)) = 1 <=> x = 5
    + ln(x) = y <=> x = exp(y)
    + log(x, 2) < 3 <=> x < 8
    + log(x, 1/2) < 3 <=> x > 1/8
    + log(81, x) = 4 <=> x = 3
    - sin(x) = 0 <=> x = 0
    - sin(x) = 1/2 => x = pi/6
    + sin(x) = 1/2 <=> x = pi/6 ; 0 < x < pi/2
    + cos(t°) = 3/5 <=> t = acos(3/5)*180/pi ; 0 < t < 180
    + tan(t°) = 3/4 <=> t = atan(3/4)*180/pi ; 0 < t < 90
    + sin(t°) = 1/2 <=> t = 30 or t = 150 ; 0 <= t <= 360
    + sin(35°) = x/10 <=> x = 10*sin(35°)
    + tan(40°) = 7/x <=> x = 7/tan(40°)
    + c^2 = 25 + 49 - 70*cos(40°) <=> c = sqrt(74 - 70*cos(40°)) ; c > 0
    + exp(2x) - 3*exp(x) + 1 = 0 <=> x = ln((3 ± sqrt(5))/2)
    + log(log(x, 2), 3) = 1 <=> x = 8
    + 2*sin(x)^2 - sin(x) = 0 <=> x = 0 or x = pi/6 ; 0 <= x <= pi/2
    - 2*sin(x)^2 - sin(x) = 0 <=> x = pi/6 ; 0 <= x <= pi/2
    + r ≈ 2.88 ; 4/3*pi*r^3 = 100
    + A ≈ 36.9 ; tan(A°) = 3/4 ; 0 < A < 90
    - x^3 + x = 1 => x < 0.68
    ? x^5 + x + 3 != 0
    - floor(x/1000) = 0 ; x > 0
    - abs(x^2 + y^2 - 10^(-8)) = x^2 + y^2 - 10^(-8) ; x > 0 ; y > 0
    + floor(x) = 2 <=> 2 <= x < 3
  `));

describe('inequalities in one symbol', () =>
  testClaims(`
    + -2x < 6 <=> x > -3
    - -2x < 6 <=> x < -3
    - 3x + 1 < 7 <=> x <= 2
    + -1 < 2x + 3 <= 7 <=> -2 < x <= 2
    + abs(x - 3) >= 2 <=> x <= 1 or x >= 5
    + x < 3 or x > 1 <=> true
    + x > 3 and x < 1 <=> false
    + x^2 < 2 <=> -sqrt(2) < x < sqrt(2)
    + x^2 - x - 1 >= 0 <=> x <= (1 - sqrt(5))/2 or x >= (1 + sqrt(5))/2
    + (x - 1)^2 <= 0 <=> x = 1
    - (x - 1)^2 > 0 <=> true
    + (x - 1)/(x + 2) >= 0 <=> x < -2 or x >= 1
    - 1/x < 1 <=> x > 1
    + sqrt(x + 2) > x <=> x < 2
    + x^2 < pi <=> abs(x) < sqrt(pi)
    + x > 2 <=> 2 < x < infinity
    + x^6 - x^5 + x^4 - x^3 + x^2 - x + 1 > 0
    - x^2 - 2*10^15*x + 10^30 > 0
    - (x^2 - 2)^2 > 0
    - (x^3 - x - 1)^2 > 10^(-40)
    - x < 10^100
    - x != 1234567/7654321
  `));

describe('several unknowns', () =>
  testClaims(`
    + (x + y = 3 and x - y = 1) <=> (x = 2 and y = 1)
    + (x + y = 3 and x - y = 1) <=> (x, y) = (2, 1)
    - (x + y = 3 and x - y = 1) <=> x = 2
    + (x + y = 3 and 2x + 2y = 7) <=> false
    + (x + y = 3 and 2x + 2y = 6) <=> y = 3 - x
    - (x + y = 3 and 2x + 2y = 6) <=> (x = 2 and y = 1)
    + (x + y + z = 6 and 2x - y + z = 3 and x + 2y - z = 2) <=> (x, y, z) = (1, 2, 3)
    + (x^2 + y^2 = 25 and y = x + 1) <=> ((x, y) = (3, 4) or (x, y) = (-4, -3))
    + (x^2 + y^2 = 5 and x*y = 2) => abs(x + y) = 3
    + x^2 + y^2 = 0 <=> x = 0 and y = 0
    + x*y = 0 <=> x = 0 or y = 0
    + A = b*h/2 <=> h = 2A/b ; b != 0
    - A = b*h/2 <=> h = 2A/b
    + a*x + b = c*x + d <=> x = (d - b)/(a - c) ; a != c
    + 1/f = 1/u + 1/v <=> v = u*f/(u - f)
    + A = pi*r^2 <=> r = sqrt(A/pi) ; r >= 0
    + T = 2*pi*sqrt(L/g) <=> L = g*T^2/(4*pi^2) ; T >= 0
    + a*x^2 + b*x + c = 0 <=> x = (-b ± sqrt(b^2 - 4*a*c))/(2a) ; a != 0
    - a*x^2 + b*x + c = 0 <=> x = (-b ± sqrt(b^2 - 4*a*c))/(2a)
    + c = sqrt(a^2 + b^2) ; a^2 + b^2 = c^2 ; c > 0
    + c = 5 ; c^2 = 3^2 + 4^2 ; c > 0
    + x^2 + y^2 = 13 ; x + y = 5 ; x*y = 6
    + x^3 + 1/x^3 = 18 ; x + 1/x = 3
    + a^3 + b^3 + c^3 = 3*a*b*c ; a + b + c = 0
    + cos(x) = 4/5 ; sin(x) = 3/5 ; 0 < x < pi/2
    - cos(x) = 4/5 ; sin(x) = 3/5
    + 2x + 3y < 6 <=> y < 2 - 2x/3
    + a < b and b < c => a < c
    - a < b => a*c < b*c
    + a < b <=> a*c > b*c ; c < 0
    + a^2 + b^2 >= 2*a*b
    - a^2 + b^2 > 2*a*b
    + (a + b)/2 >= sqrt(a*b) ; a >= 0 ; b >= 0
    - (a + b)/2 >= sqrt(a*b)
    + a^2 + b^2 + c^2 >= a*b + b*c + c*a
    + (a^2 + b^2)*(c^2 + d^2) >= (a*c + b*d)^2
    + a^3 + b^3 + c^3 >= 3*a*b*c ; a > 0 ; b > 0 ; c > 0
    + a/b + b/a >= 2 ; a > 0 ; b > 0
    + abs(a + b) <= abs(a) + abs(b)
    + abs(a - c) <= abs(a - b) + abs(b - c)
    + sqrt(a^2 + b^2) < a + b ; a > 0 ; b > 0
    - (x - 1000)^2 + (y + 777)^2 > 0
    - (x - y - 1000)^2 + (x + y - 0.001)^2 > 0
    + exp(x) >= 1 + x
    + ln(x) <= x - 1
    + ln(1 + x) >= x/(1 + x)
    - ln(1 + x) > x/(1 + x)
    + abs(sin(x)) <= abs(x)
    - abs(sin(x)) < abs(x)
    + ln(x) > 0 ; x > 1
    + a < b => 2^a < 2^b
    + -1 <= sin(x) <= 1
    + sin(x) + cos(x) <= sqrt(2)
    - sin(x) + cos(x) < sqrt(2)
    - sin(x) < 1
    + sin(x) < x ; x > 0
  `));

describe('figures over a box of parameters', () =>
  testClaims(`
    + sqrt(a^2*(a^2 + b^2)) = a*sqrt(a^2 + b^2) ; 1 <= a <= 6 ; 1 <= b <= 6 ; total
    - sqrt(a^2*(a^2 + b^2)) = a*sqrt(a^2 + b^2) ; -1 <= a <= 6 ; 1 <= b <= 6 ; total
    + sqrt(a^4/(a^2 + b^2))*sqrt(b^4/(a^2 + b^2)) = a^2*b^2/(a^2 + b^2) ; 1 <= a <= 6 ; 1 <= b <= 6 ; total
    - (a - b)/(a - b) = 1 ; 1 <= a <= 6 ; 1 <= b <= 6 ; total
    - (a - 2.345)/(a - 2.345) = 1 ; 1 <= a <= 6 ; total
    - (a^2 + b^2 - 7)/(a^2 + b^2 - 7) = 1 ; 1 <= a <= 6 ; 1 <= b <= 6 ; total
    + a*b - c*d/40 > 0 ; 1 <= a <= 6 ; 1 <= b <= 6 ; 1 <= c <= 6 ; 1 <= d <= 6 ; total
    + a*b >= 0.01 ; 0.1 <= a <= 6 ; 0.1 <= b <= 6 ; total
    - a*b > 0.01 ; 0.1 <= a <= 6 ; 0.1 <= b <= 6 ; total
    + sqrt(p^2 + h^2) + sqrt((b - p)^2 + h^2) > b ; 3 <= b <= 8 ; -2 <= p <= 9 ; 1 <= h <= 5 ; total
    + sin(t°) > 0 ; 10 <= t <= 170 ; total
    + cos(t°) >= 0 ; 0 <= t <= 90 ; total
    - cos(t°) > 0 ; 0 <= t <= 90 ; total
    - tan(t°) >= 0 ; 0 <= t <= 90 ; total
    + sin((a + b)°) > 0 ; 20 <= a <= 80 ; 20 <= b <= 80 ; total
    + sin((a + b)°) > 0 ; a > 0 ; b > 0 ; a + b < 180 ; total
    + sin((b - a)°) + sin((c - b)°) + sin((a - c)°) > 0 ; 0 <= a <= 60 ; 100 <= b <= 170 ; 200 <= c <= 330 ; total
    + sqrt(2 - 2*cos(t°)) = 2*sin((t/2)°) ; 10 <= t <= 350 ; total
    + sqrt((r*cos(t°))^2 + (r*sin(t°))^2) = r ; 1 <= r <= 5 ; 0 <= t <= 360 ; total
    + a^2 + b^2 - 2*a*b*cos(t°) > 0 ; 1 <= a <= 6 ; 1 <= b <= 6 ; 10 <= t <= 170 ; total
    + b - a*cos(t°) > 0 ; 1 <= a <= 4 ; 4 <= b <= 6 ; 10 <= t <= 170 ; total
    + acos(a/sqrt(a^2 + b^2)) + acos(b/sqrt(a^2 + b^2)) = 90° ; 1 <= a <= 6 ; 1 <= b <= 6 ; total
    + acos(cos(t°)) = t° ; 10 <= t <= 170 ; total
    + x^3 - 3*x*y + y^3 + 1.01 > 0 ; 0 <= x <= 3 ; 0 <= y <= 3 ; total
    - x^3 - 3*x*y + y^3 + 1 > 0 ; 0 <= x <= 3 ; 0 <= y <= 3 ; total
    + x*exp(-x) < 0.37 ; 0 <= x <= 10 ; total
    - x*exp(-x) < 0.3678 ; 0 <= x <= 10 ; total
    - sin(x) + sin(3*x) < 1.5396 ; 0 <= x <= 3 ; total
  `));

describe('whole numbers, sums and chance', () =>
  testClaims(`
    + prime(97) and not prime(91) and not prime(1) and not prime(2.5)
    + prime(2^61 - 1)
    - prime(3215031751)
    + gcd(12, 18) = 6 and lcm(4, 6, 10) = 60
    + divides(3, 12) and not divides(5, 12) and divides(0, 0) and not divides(0, 3)
    + even(n*(n + 1)) ; integer(n)
    - even(n*(n + 1))
    + divides(6, n^3 - n) ; integer(n)
    - divides(12, n^3 - n) ; integer(n)
    + divides(30, n^5 - n) ; integer(n)
    + odd(a) and odd(b) => even(a + b) and odd(a*b)
    + even(n^2) => even(n) ; integer(n)
    + odd(n) => divides(8, n^2 - 1)
    + divides(a, b) and divides(b, c) => divides(a, c)
    + mod(n^2, 4) in [0, 1] ; integer(n)
    + n^2 >= n ; integer(n)
    - n^2 >= n
    + 2*m != 2*n + 1 ; integer(m) ; integer(n)
    + n > 2 <=> n >= 3 ; integer(n)
    + prime(n^2 + n + 41) ; n in 0..39
    - prime(n^2 + n + 41) ; n in 0..40
    - prime(n^2 + n + 41) ; integer(n) ; n >= 0
    - prime(p) => odd(p)
    + gcd(a, b)*lcm(a, b) = a*b ; a in 1..12 ; b in 1..12
    + (n + 1)! = (n + 1)*n!
    - (2*n)! = 2*n!
    + choose(n, 2) = n*(n - 1)/2
    + choose(52, 5) = 2598960
    + floor(x + 1) = floor(x) + 1
    - floor(x + y) = floor(x) + floor(y)
    + floor(x) <= x < floor(x) + 1
    + floor(x) + floor(x + 1/2) = floor(2*x)
    + sum(k, k in 1..100) = 5050
    + sum(k, k in 1..n) = n*(n + 1)/2
    - sum(k, k in 1..n) = n*(n - 1)/2
    + sum(2*k - 1, k in 1..n) = n^2
    + sum(k^3, k in 1..n) = sum(k, k in 1..n)^2
    + sum(a + (k - 1)*d, k in 1..n) = n*(2*a + (n - 1)*d)/2
    + sum(sum(j, j in 1..k), k in 1..n) = n*(n + 1)*(n + 2)/6
    + sum(x^k, k in 1..3) = x + x^2 + x^3
    + sum(2^k, k in 0..n) = 2^(n + 1) - 1
    - sum(2^k, k in 0..n) = 2^(n + 1)
    + sum(a*r^(k - 1), k in 1..n) = a*(1 - r^n)/(1 - r)
    + sum(1/(k*(k + 1)), k in 1..n) = n/(n + 1)
    - sum(1/k, k in 1..n) < 3 ; integer(n) ; n >= 1
    + sum(k*k!, k in 1..n) = (n + 1)! - 1
    + sum(choose(n, k), k in 0..n) = 2^n ; n in 0..12
    ? sum(1/(k - 2), k in 1..3) = 0
    + count(a + b = 7, a in 1..6, b in 1..6) = 6
    + count(a != b and b != c, a in 1..52, b in 1..52, c in 1..52) = 52*51*51
    + count(a < b, a in 1..4, b in a..4) = 6
    + count(k^2 < 9, k in 1..20) = 2
    + probability(odd(a + b), a in 1..6, b in 1..6) = 1/2
    + probability(a = "H" and b = "T", a in ["H", "T"], b in ["H", "T"]) = 1/4
    + probability(odd(a + b), a in 1..m, b in 1..n) = (floor(m/2)*ceil(n/2) + ceil(m/2)*floor(n/2))/(m*n) ; m in 2..12 ; n in 2..12 ; total
    - probability(odd(a + b), a in 1..m, b in 1..n) = 1/2 ; m in 2..12 ; n in 2..12 ; total
    + mean(2, 4, 9) = 5 and median([5, 1, 4, 2]) = 3 and mode(1, 2, 2) = 2 and range(3, 9, 4) = 6
    + mode(1, 1, 2, 2, 3) = [2, 1]
    - mode(1, 1, 2, 2, 3) = [1, 3]
    ? mode(1, 1, 2, 2) = 1
    + mean(4, 7, x) = 6 <=> x = 7
    + median(a, b, c) = a + b + c - max(a, b, c) - min(a, b, c)
  `));

describe('notation', () =>
  testClaims(`
    + pi ≈ 3.14
    - pi ≈ 3.141
    + pi ≈ 3.142
    + 2.5 ≈ 3
    - 2.5 ≈ 2
    + -2.5 ≈ -3
    + 1.996 ≈ 2.00
    - 1.99 ≈ 2.00
    + 1/3 ≈ 33.3%
    + atan(3/4) ≈ 36.9°
    - atan(3/4) ≈ 36.8°
    + 123456 ≈ 1.23*10^5
    + sqrt(50) = 5*sqrt(2) ≈ 7.07
    + x^2 = 2 => x ≈ ±1.41
    + 1000*(1 + 0.05/365)^(365*30) ≈ 4481.23
    - 1000*(1 + 0.05/365)^(365*30) ≈ 4481.69
    + (1 + 1/10^6)^(10^6) ≈ 2.71828
    ? pi ≈ 22/7
    + 12 : 18 = 2 : 3
    - 12 : 18 = 3 : 2
    + 2 : 4 : 6 = 1 : 2 : 3
    - 0 : 4 : 6 = 0 : 2 : 4
    ? 0 : 0 = 1 : 2
    + x : 6 = 2 : 3 <=> x = 4
    + (4 ± 2)/2 = 2 ± 1
    - 1 ± 1 = 3 ± 1
    + x != ±3 <=> x^2 != 9
    - (1, 2) = (1, 3)
    + 1 < 2 < 3
    - 1 < 3 < 2
    ? x + 1
    ? (1, 2) = 3
    ? infinity = infinity
  `));

describe('work past the budget', () =>
  testClaims(`
    ? 9^9^9^9 = 9^9^9^9 + 1
    ? 9^9^9^9 > 0
    ? (a + b + c + d)^500 = (d + c + b + a)^500
    ? 100000! > 0
    ? sum(1/k, k in 1..10^9) > 20
    ? count(prime(k), k in 1..10^8) = 5761455
    ? x^(10^20) = x^(10^20 - 2)*x^2
    ? exp(exp(exp(100))) = exp(exp(exp(100)) + 1) - 1
    ? choose(10^9, 10^8) > 1
    ? (1/3)^9000*(2/7)^6000 + (1/11)^4000*(3/13)^4900 = 1/5^50000
  `));
