package interval

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

var functions = map[string]func(Interval, uint) Interval{
	"ln": Interval.Ln, "exp": Interval.Exp, "phi": Interval.Phi, "sqrt": Interval.Sqrt,
	"density": Interval.NormalDensity, "quantile": Interval.PhiInverse,
	"pi":  func(_ Interval, bits uint) Interval { return Pi(bits) },
	"ln2": func(_ Interval, bits uint) Interval { return Ln2(bits) },
	"lnFactorial": func(x Interval, bits uint) Interval {
		n, _ := x.lo.Int64()
		return LnFactorial(int(n), bits)
	},
}

// The values are mpmath's, to 70 digits.
func TestInterval_MatchesReferenceValues(t *testing.T) {
	for _, c := range []struct{ function, argument, value string }{
		{"ln", "1e-30", "-6.907755278982137052053974364053092622803304465886318928099983702902718e+1"},
		{"ln", "0.3", "-1.203972804325935992622746217761838502953610930806023524298633567330078"},
		{"ln", "0.75", "-2.876820724517809274392190059938274315035097108977610565066656853492930e-1"},
		{"ln", "1.0000000001", "9.999999999500000000033333333330833333333533333333316666666668095238095e-11"},
		{"ln", "1.49", "3.987761199573677729564453657353920726538817939354211957228842945718266e-1"},
		{"ln", "7", "1.945910149055313305105352743443179729637084729581861188459390149937580"},
		{"ln", "1e300", "6.907755278982137052053974364053092622803304465886318928099983702902718e+2"},
		{"exp", "-1e6", "3.296831478088558578968907969107724208561401506658370159647088489895349e-434295"},
		{"exp", "-0.2", "8.187307530779818586699355086190394243585912562690156724780287616165088e-1"},
		{"exp", "1e-20", "1.000000000000000000010000000000000000000050000000000000000000166666667"},
		{"exp", "0.1", "1.105170918075647624811707826490246668224547194737518718792863289440968"},
		{"exp", "1", "2.718281828459045235360287471352662497757247093699959574966967627724077"},
		{"exp", "700.5", "1.672185962067498557241036079302120311144942261371304135249641594776349e+304"},
		{"phi", "-30000", "1.850655099137432848462021350807284904059912336765083727987123535602049e-195432522"},
		{"phi", "-40", "3.655893540915029703748985802688283665053944619977372624987757295676595e-350"},
		{"phi", "-19.5", "5.489115475660409947547764277878704271425804202437819172326090659636551e-85"},
		{"phi", "-11.7", "6.372674915686107177425745279177646474946865706146157132814661048937843e-32"},
		{"phi", "-6", "9.865876450376981407008641323980420186697912499790287224770152161754657e-10"},
		{"phi", "-0.01", "4.960106436853683962982100020915364358796178009273973932285916318771790e-1"},
		{"phi", "1.5", "9.331927987311419339955059590201139204771048143387785575937122656671111e-1"},
		{"phi", "9", "9.999999999999999998871411594046159352264497924031252742019958099181835e-1"},
		{"sqrt", "2", "1.414213562373095048801688724209698078569671875376948073176679737990732"},
		{"sqrt", "1e-31", "3.162277660168379331998893544432718533719555139325216826857504852792594e-16"},
		{"density", "3", "4.431848411938007175602352696121011243168731804341043257249099936445319e-3"},
		{"quantile", "1e-300", "-3.704709629936119923722296250786043684434528843801194292883830683108408e+1"},
		{"quantile", "0.025", "-1.959963984540054235524594430520551527955550077869548398476952646361635"},
		{"quantile", "0.4999", "-2.506628300880350989206501054078343392183558558432270443821459149988465e-4"},
		{"quantile", "0.9", "1.281551565544600466965103329448742818619907824352582659702648230565703"},
		{"lnFactorial", "2", "6.931471805599453094172321214581765680755001343602552541206800094933936e-1"},
		{"lnFactorial", "20", "4.233561646075348502965987597070992185736805882988688135009197789983854e+1"},
		{"lnFactorial", "89", "3.136528299498790617831845930281410850425576777878112743016866911235925e+2"},
		{"lnFactorial", "300", "1.414905849945067988546808494692029176511255528519394308166642551791457e+3"},
		{"lnFactorial", "1000000", "1.281551838465816962425107589296584125987322080282378313427056229203640e+7"},
		{"lnFactorial", "1000000000000000", "3.353877639491070344859660248028091836261550220111412484349189019864988e+16"},
		{"pi", "0", "3.141592653589793238462643383279502884197169399375105820974944592307816"},
		{"ln2", "0", "6.931471805599453094172321214581765680755001343602552541206800094933936e-1"},
	} {
		argument, _ := new(big.Rat).SetString(c.argument)
		want, _, _ := big.ParseFloat(c.value, 10, 400, big.ToNearestEven)
		for _, bits := range []uint{1, 8, 53, 64, 130, 200} {
			got := functions[c.function](Rat(argument, 400), bits)
			if !got.Contains(point(want)) || !got.Known() || bits > 8 && !got.Accurate(bits-6) {
				t.Errorf("%s(%s) at %d bits = %v", c.function, c.argument, bits, got)
			}
		}
	}
}

// referenceExp is the Taylor series in interval arithmetic, for |x| <= 8.
func referenceExp(x Interval, bits uint) Interval {
	sum, term := Int(0), Int(1)
	for n := 1; n < 120; n++ {
		sum, term = sum.Add(term, bits), term.Mul(x, bits).Div(Int(n), bits)
	}
	return sum.Add(term.Hull(term.Neg()).Scale(1), bits)
}

func TestExp_MatchesReferenceSeries(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 150 {
		x, bits := point(big.NewFloat(16*rng.Float64()-8)), 1+rng.UintN(150)
		power := referenceExp(x, 300)
		if !x.Exp(bits).Contains(power) || !power.Ln(bits).Contains(x) {
			t.Fatalf("x = %v at %d bits", x, bits)
		}
	}
}

func TestInterval_EnclosesPointsOfWideArguments(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, name := range []string{"ln", "exp", "phi", "sqrt", "density", "quantile"} {
		for range 60 {
			start, bits := 30*rng.Float64()-15, 1+rng.UintN(100)
			if name == "quantile" {
				start = 0.9 * rng.Float64()
			}
			a := point(big.NewFloat(start))
			b := a.Add(Int(1).Scale(-4-rng.IntN(60)), 200)
			wide := functions[name](a.Hull(b), bits)
			if !wide.Contains(functions[name](a, 160)) || !wide.Contains(functions[name](b, 160)) ||
				start > 0 && !wide.Known() {
				t.Fatalf("%s of %v at %d bits = %v", name, a.Hull(b), bits, wide)
			}
		}
	}
}

// With no guard bits to hide behind, the stated error counts must be right.
func TestOddSeries_KeepsErrorBounds(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		fractionBits := 4 + rng.IntN(56)
		z := big.NewInt(rng.Int64N(1<<fractionBits/3) * int64(1-2*rng.IntN(2)))
		x := fromFixed(z, z, fractionBits)
		if atanh := Int(1).Add(x, 200).Div(Int(1).Sub(x, 200), 200).Ln(200).Scale(-1); !oddSeries(
			z,
			false,
			fractionBits,
		).Contains(atanh) {
			t.Fatalf("atanh %v", x)
		}
		y := new(big.Int).Mul(new(big.Int).Abs(z), big.NewInt(40))
		fine := new(big.Int).Lsh(y, 100)
		coarse := fromFixed(centralSeries(y, 0, fractionBits), centralSeries(y, 1, fractionBits), fractionBits)
		if !coarse.Contains(
			fromFixed(centralSeries(fine, 0, fractionBits+100), centralSeries(fine, 1, fractionBits+100),
				fractionBits+100),
		) {
			t.Fatalf("central series at %v/2^%d", y, fractionBits)
		}
	}
	if !millsRatio(Int(9), 20).Contains(Int(-9).Phi(100).Div(Int(9).NormalDensity(100), 100)) {
		t.Error("the asymptotic series misses the convergent one")
	}
}

func TestLnFactorial_MatchesProduct(t *testing.T) {
	for _, bits := range []uint{1, 64, 1000} {
		for n := int(bits) + guardBits - 1; n < int(bits)+guardBits+4; n++ {
			got := LnFactorial(n, bits)
			if !got.Contains(BigInt(new(big.Int).MulRange(1, int64(n)), 2000).Ln(2000)) ||
				bits > 1 && !got.Accurate(bits-3) {
				t.Errorf("ln %d! at %d bits = %v", n, bits, got)
			}
		}
	}
}

func TestInterval_HandlesDomainBoundaries(t *testing.T) {
	straddle := Int(-1).Hull(Int(1))
	for name, x := range map[string]Interval{
		"ln 0": Int(0).Ln(64), "ln -1": Int(-1).Ln(64), "ln ±": straddle.Ln(64), "sqrt ±": straddle.Sqrt(64),
		"overflow": Int(1e9).Exp(64), "(-1)!": LnFactorial(-1, 64),
		"quantile 0": Int(0).PhiInverse(64), "quantile 1": Int(1).PhiInverse(64),
		"exp": Unknown().Exp(64), "phi": Unknown().Phi(64), "sqrt": Unknown().Sqrt(64),
	} {
		if x.Known() {
			t.Errorf("%s = %v", name, x)
		}
	}
	for want, x := range []Interval{Int(1).Ln(64), Int(0).Exp(64), Int(4).Sqrt(64)} {
		if !Int(want).Contains(x) {
			t.Errorf("got %v, want exactly %d", x, want)
		}
	}
	huge := Int(-1).Scale(1 << 29)
	for _, x := range []Interval{Int(-1e9).Exp(64), Int(-1e6).Phi(64), huge.Exp(64)} {
		if !x.Known() || x.lo.Sign() != 0 || x.hi.Sign() != 1 || !x.Below(Int(1).Scale(-1e9)) {
			t.Errorf("an underflow gives %v", x)
		}
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, name := range []string{"ln", "exp", "phi", "quantile"} {
		for size, bits := range map[string]uint{"19 digits": 64, "1000 digits": 3392} {
			b.Run(name+"/"+size, func(b *testing.B) {
				for x := Rat(big.NewRat(3, 10), bits); b.Loop(); {
					functions[name](x, bits)
				}
			})
		}
	}
}
