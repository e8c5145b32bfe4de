import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { testClaims, verdictOn } from './verdicts.js';

test('every claim of the fixture gets its status', () => {
  const lines = readFileSync(new URL('../fixtures/claims.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const misjudged = lines
    .map((line) => JSON.parse(line) as { claim: string; assume?: string[]; holds: boolean })
    .filter(
      ({ claim, assume = [], holds }) =>
        verdictOn([claim, ...assume].join(' ; ')).status !== (holds ? 'proved' : 'refuted'),
    );
  expect(misjudged).toEqual([]);
});

describe('closed numbers', () =>
  testClaims(`
    - 1/2^80 = 1/2^81
    - 1 + 10^(-30) = 1
    + sqrt(2) + 10^(-30) > sqrt(2)
    - sqrt(10^60 + 1) = 10^30
    - sqrt(2) = 1.41421356237309504880168872420969807856967187537694
    - exp(pi*sqrt(163)) = 262537412640768744
    - sin(10^22) = 0
    - exp(-1000) = 0
    - 1 + exp(-1000) = 1
    - cos(10^(-40)) = 1
    + e^pi > pi^e
    + 223/71 < pi < 22/7
    + sqrt(5 + 2*sqrt(6)) = sqrt(2) + sqrt(3)
    - sqrt(5 - 2*sqrt(6)) = sqrt(2) - sqrt(3)
    + sqrt(10 + 2*sqrt(6) + 2*sqrt(10) + 2*sqrt(15)) = sqrt(2) + sqrt(3) + sqrt(5)
    + cbrt(2 + sqrt(5)) + cbrt(2 - sqrt(5)) = 1
    + cbrt(20 + 14*sqrt(2)) + cbrt(20 - 14*sqrt(2)) = 4
    + cbrt(cbrt(2) - 1) = cbrt(1/9) - cbrt(2/9) + cbrt(4/9)
    + 1/(sqrt(2) + sqrt(3) + sqrt(5)) = (2*sqrt(3) + 3*sqrt(2) - sqrt(30))/12
    + 1/(cbrt(2) - 1) = cbrt(4) + cbrt(2) + 1
    + sqrt(2)*cbrt(2) = root(32, 6)
    + sqrt(1000003*1000033) = sqrt(1000003)*sqrt(1000033)
    + ln(1000003*1000033) = ln(1000003) + ln(1000033)
    + (-243)^(1/5) = -3
    + (-8)^(2/3) = 4
    - (-8)^(2/3) = -4
    + (-8)^(2/6) = -2
    - ((-8)^2)^(1/6) = -2
    + (-2)^0.2 < 0
    + 2^0.371 * 2^0.629 = 2
    + 1.05^(1/365) > 1
    + log(8, 2) = 3
    + log(2) + log(5) = 1
    + log(27, 9) = 3/2
    + log(3, 2)*log(4, 3) = 2
    + 2^log(5, 2) = 5
    + ln(1 + sqrt(2)) + ln(sqrt(2) - 1) = 0
    + (sqrt(2)^sqrt(2))^sqrt(2) = 2
    + sin(15°) = (sqrt(6) - sqrt(2))/4
    + cos(36°) = (1 + sqrt(5))/4
    + tan(22.5°) = sqrt(2) - 1
    + tan(75°) = 2 + sqrt(3)
    + sin(20°) = cos(70°)
    + sin(200°) = -sin(20°)
    + sin(37°)^2 + cos(37°)^2 = 1
    + sin(40°) = 2*sin(20°)*cos(20°)
    + sin(20°)*cos(10°) + cos(20°)*sin(10°) = 1/2
    + cos(20°)*cos(40°)*cos(80°) = 1/8
    - cos(20°)*cos(40°)*cos(80°) = 1/8 + 10^(-100)
    + cos(pi/7) - cos(2*pi/7) + cos(3*pi/7) = 1/2
    + tan(20°)*tan(40°)*tan(80°) = sqrt(3)
    - sin(30) = 1/2
    + sin(2) = 2*sin(1)*cos(1)
    + asin(1/2) = 30°
    + acos(-1/2) = 120°
    + atan(1/2) + atan(1/3) = pi/4
    - atan(2) + atan(3) = -pi/4
    + atan(1) + atan(2) + atan(3) = pi
    + 4*atan(1/5) - atan(1/239) = pi/4
    + asin(3/5) = atan(3/4)
    + asin(sin(3)) = pi - 3
    - asin(sin(3)) = 3
    + acos(cos(50°)) = 50°
    + atan(tan(35°)) = 35°
    + floor(sqrt(10^20 - 1)) = 10^10 - 1
    + floor(log(1000)) = 3
    + ceil(-2.5) = -2
    + round(-2.5) = -3
    + round(pi, 4) = 3.1416
    + round(1250, -2) = 1300
    + round(sqrt(2)*sqrt(2)/4) = 1
    + mod(-7, 3) = 2
    + 15% * 80 = 12
  `));

describe('what is defined nowhere is not proved', () =>
  testClaims(`
    ? 0^0 = 1
    ? 1/0 = 1/0
    ? 0*(1/0) = 0
    ? sqrt(-1)^2 = -1
    ? sqrt(-4) = 2
    ? ln(-1) = 0
    ? log(5, 1) = log(5, 1)
    ? tan(90°) = tan(90°)
    ? asin(2) = asin(2)
    ? (-8)^(1/2) = (-8)^(1/2)
    ? (-2)^sqrt(2) = 2^sqrt(2)
    ? (1/2)! = (1/2)!
    ? 1/(x - x) = 1/(x - x)
    ? 0/(sin(x)^2 + cos(x)^2 - 1) = 0
    ? 0/(sqrt(5 + 2*sqrt(6)) - sqrt(2) - sqrt(3)) = 0
    ? 0/(atan(1/2) + atan(1/3) - pi/4) = 0
    ? sqrt(-1 - x^2) = 5
    ? ln(x) + ln(-x) = 7
    ? 1 = 2 ; x > 1 ; x < 0
    ? x = x ; x^2 < 0
    ? 1 = 1 ; false
    ? sqrt(x) = 7 ; x < 0
    ? n = 7 ; integer(n) ; 0 < n < 1
    + sqrt(x) + sqrt(-x) = 0
    + sqrt(x - 1000) + sqrt(1000 - x) = 0
  `));

describe('fractions', () =>
  testClaims(`
    + (x^6 - y^6)/(x^2 - y^2) = x^4 + x^2*y^2 + y^4
    + 1/((a-b)*(a-c)) + 1/((b-a)*(b-c)) + 1/((c-a)*(c-b)) = 0
    + a^3/((a-b)*(a-c)) + b^3/((b-a)*(b-c)) + c^3/((c-a)*(c-b)) = a + b + c
    - a^3/((a-b)*(a-c)) + b^3/((b-a)*(b-c)) + c^3/((c-a)*(c-b)) = a + b - c
    + (x^1000)^3 = x^3000
    + (x + y)^20 = (x^2 + 2*x*y + y^2)^10
    - x*(x-1)*(x-2)*(x+1)*(x+2)*(x-3)*(x+3)*(x-4)*(x-5)*(2*x-1)*(2*x+1)*(x-10) = 0
    - a*b*c*d*p*q*(a-b)*(b-c)*(c-d)*(d-p)*(p-q)*(a-c)*(b-d) = 0
    - (x + 10^(-30))^2 = x^2
  `));

describe('roots and absolute values', () =>
  testClaims(`
    + sqrt(a*b) = sqrt(a)*sqrt(b)
    - sqrt(a*b) = sqrt(abs(a))*sqrt(abs(b))*sign(a)
    + sqrt(a*b) = sqrt(-a)*sqrt(-b)
    - sqrt(x^2*y) = x*sqrt(y)
    - root(x^4, 4) = x
    + root(x^5, 5) = x
    - (x^2)^(1/2) = x
    - (x^2)^(3/2) = x^3
    + (x^(1/2))^2 = x
    - (x^2)^(1/6) = x^(1/3)
    + (x^3)^(1/9) = x^(1/3)
    + x^(1/3)*x^(2/3) = x
    + x^(1/2)*x^(1/3) = x^(5/6)
    + cbrt(-x) = -cbrt(x)
    + cbrt(54*x^4*y^6) = 3*x*y^2*cbrt(2*x)
    + root(48*x^5*y^8, 4) = 2*x*y^2*root(3*x, 4)
    - root(16*x^4*y^8, 4) = 2*x*y^2
    + sqrt(75*x^3*y^2) = 5*x*abs(y)*sqrt(3*x)
    + (x - y)/(sqrt(x) - sqrt(y)) = sqrt(x) + sqrt(y)
    + (x - y)/(cbrt(x) - cbrt(y)) = cbrt(x^2) + cbrt(x*y) + cbrt(y^2)
    + sqrt(x + 2*sqrt(x - 1)) = sqrt(x - 1) + 1
    - sqrt(x - 2*sqrt(x - 1)) = sqrt(x - 1) - 1
    + sqrt(x + 2*sqrt(x - 1)) + sqrt(x - 2*sqrt(x - 1)) = 2 ; 1 <= x <= 2
    - sqrt(x + 2*sqrt(x - 1)) + sqrt(x - 2*sqrt(x - 1)) = 2 ; 1 <= x <= 2.0000001
    + sqrt(a + b + 2*sqrt(a*b)) = sqrt(a) + sqrt(b)
    + sqrt(x*sqrt(x*sqrt(x))) = x^(7/8)
    - sqrt((x - 10^30)^2) = 10^30 - x
    - sqrt(1/x^2) = 1/x
    + abs(abs(x) - 1) = abs(x^2 - 1)/(abs(x) + 1)
    + abs(a*b*c*d) = abs(a)*abs(b)*abs(c)*abs(d)
    + abs(a + b) + abs(a - b) = 2*max(abs(a), abs(b))
    + max(a, b) + min(a, b) = a + b
    + max(a, b, c) = max(c, max(a, b))
    - max(a, b) = a
    + x = sign(x)*abs(x)
    - sign(x)^2 = 1
    - sign(x - 123456.789)^2 = 1
    - sign(x^2 - 2)^2 = 1
    - sign(x^3 - 5)^2 = 1
    - abs(x^2 - 2*x + 1 - 10^(-30)) = x^2 - 2*x + 1 - 10^(-30)
    - abs(x^2 - 2000.1*x + 1000100) = x^2 - 2000.1*x + 1000100
    + abs(x^2 + x*y + y^2) = x^2 + x*y + y^2
  `));

describe('exponents and logarithms', () =>
  testClaims(`
    + x^0 = 1
    + x^a*x^b = x^(a + b)
    + x^a/x^b = x^(a - b)
    + (x*y)^a = x^a*y^a
    + (x/y)^a = x^a/y^a
    + x^(-a) = 1/x^a
    + x^(a + 1) = x*x^a
    - (x^a)^b = x^(a*b)
    + (x^a)^b = x^(a*b) ; x > 0
    + (x^m)^n = x^(m*n) ; integer(m) ; integer(n)
    - (x^2)^a = x^(2*a)
    + (x^a)^2 = x^(2*a)
    - x^a > 0
    - x^a >= 0
    + x^a > 0 ; x > 0
    - (x + y)^a = x^a + y^a
    + 0^x = 0
    + 1^x = 1
    + (-1)^(2*n) = 1 ; integer(n)
    - (-1)^(2*n) = 1
    + (-1)^(n*(n + 1)) = 1 ; integer(n)
    + (-2)^(n + 1) = -2*(-2)^n ; integer(n)
    - (-2)^n = 2^n ; integer(n)
    + 2^(n + 1) - 2^n = 2^n
    + 6^x/(2^x*3^(x - 1)) = 3
    + 8^(x/3) = 2^x
    + sqrt(2)^(2*x) = 2^x
    + sqrt(exp(x)) = exp(x/2)
    + (9^x - 1)/(3^x - 1) = 3^x + 1
    + x^ln(y) = y^ln(x) ; x > 0 ; y > 0
    + 10^log(x) = x
    + b^log(x, b) = x
    + log(b^x, b) = x
    + log(x, a) = log(x, b)/log(a, b)
    + log(x^p) = p*log(x)
    + ln(x^2) = 2*ln(x)
    + ln(x^2) = 2*ln(abs(x))
    + ln(x*y) = ln(x) + ln(y)
    - ln(x + y) = ln(x) + ln(y)
    - exp(ln(abs(x))) = x
    + cosh(x)^2 - sinh(x)^2 = 1
    + tanh(2*x) = 2*tanh(x)/(1 + tanh(x)^2)
    + root(x, n)^n = x ; x > 0
    - exp(x) = 1 + x + x^2/2 + x^3/6 + x^4/24 ; 0 < x < 10^(-9)
  `));

describe('trigonometry', () =>
  testClaims(`
    + sin(a + b)*sin(a - b) = sin(a)^2 - sin(b)^2
    + sin(a) + sin(b) = 2*sin((a + b)/2)*cos((a - b)/2)
    + tan(x/2) = sin(x)/(1 + cos(x))
    + tan(3*x) = (3*tan(x) - tan(x)^3)/(1 - 3*tan(x)^2)
    + sin(5*x) = 16*sin(x)^5 - 20*sin(x)^3 + 5*sin(x)
    + sin(100*x) = 2*sin(50*x)*cos(50*x)
    + sin(x)^6 + cos(x)^6 = 1 - 3*sin(x)^2*cos(x)^2
    + sec(x)^2 + csc(x)^2 = sec(x)^2*csc(x)^2
    + sin(x) + cos(x) = sqrt(2)*sin(x + pi/4)
    + sin(x) + sin(x + 120°) + sin(x + 240°) = 0
    + sin(x + 20°)*cos(x - 10°) - cos(x + 20°)*sin(x - 10°) = 1/2
    + sin((180 - t)°) = sin(t°)
    + tan(a) + tan(b) + tan(c) = tan(a)*tan(b)*tan(c) ; a + b + c = pi
    + abs(sin(x/2)) = sqrt((1 - cos(x))/2)
    + sin(x/2) = sqrt((1 - cos(x))/2) ; 0 <= x <= 2*pi
    - sin(x/2) = sqrt((1 - cos(x))/2) ; 0 <= x <= 6.2832
    + sqrt(1 - cos(t°)^2) = sin(t°) ; 0 <= t <= 180
    - sqrt(1 - cos(t°)^2) = sin(t°) ; 0 <= t <= 180.001
    + sqrt(1 + sin(2*x)) = abs(sin(x) + cos(x))
    + sin(pi*n) = 0 ; integer(n)
    + cos(pi*n) = (-1)^n ; integer(n)
    + sin(x + 2*pi*k) = sin(x) ; integer(k)
    - sin(x + pi*k) = sin(x) ; integer(k)
    - sin(720*pi*x) = 0
    + sin(asin(x)) = x
    - asin(sin(x)) = x
    + asin(sin(x)) = x ; -pi/2 <= x <= pi/2
    - asin(sin(x)) = x ; -1.5708 <= x <= 1.5708
    + acos(cos(x)) = x ; 0 <= x <= pi
    + atan(tan(x)) = x ; -1 < x < 1
    + cos(asin(x)) = sqrt(1 - x^2)
    + tan(atan(x)) = x
    + asin(x) + acos(x) = pi/2
    + acos(-x) = pi - acos(x)
    + atan(x) + atan(1/x) = pi/2 ; x > 0
    - atan(x) + atan(1/x) = pi/2
    - atan(x) + atan(y) = atan((x + y)/(1 - x*y))
    + tan(atan(3/4)/2) = 1/3
    + cos(acos(x)/2) = sqrt((1 + x)/2)
    - sin(asin(x)/2) = sqrt((1 - sqrt(1 - x^2))/2)
    + cos(2*acos(x)) = 2*x^2 - 1
  `));

describe('unknown functions', () =>
  testClaims(`
    + f(x) + f(x) = 2*f(x)
    + f((x + 1)^2) = f(x^2 + 2*x + 1)
    + a = b => f(a) = f(b)
    - f(a) = f(b) => a = b
    - f(a + b) = f(a) + f(b)
    - f(g(x)) = g(f(x))
    - f(x, y) = f(y, x)
    + f(2) + 1 = 4 ; f(2) = 3
    + f(x)/f(x) = 1
    ? erf(x) = -erf(-x) + 0*x^2 + erf(0)
    ? diff(x^2, x) = 2*x
    ? x = y => diff(x, x) = diff(y, x)
  `));
