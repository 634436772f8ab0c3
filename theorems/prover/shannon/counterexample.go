package shannon

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// MaxOutcomes is the most equally likely outcomes of a distribution that the search tries.
const MaxOutcomes = 16

const (
	scoreTolerance = 1e-11
	// penaltyWeight is the weight of a violated hypothesis, relative to the slack of the goal.
	penaltyWeight = 3
	// maxConfirmations is the most candidates of one search that are evaluated exactly.
	maxConfirmations = 300
	// maxCoefficientBits is the size of a coefficient beyond which a tie in floating point may not be a tie.
	maxCoefficientBits = 20
	// keyCost and confirmationCost are the operations for each set to recognize a candidate and to evaluate it exactly.
	keyCost, confirmationCost = 200, 100_000
	// acceptanceSlack is the most by which a move may worsen the score, which lets the search leave a local minimum.
	acceptanceSlack = 0.05
)

// labeling gives one random variable a value below MaxOutcomes at each outcome.
type labeling [MaxOutcomes]uint8

// log2Table has the logarithms of the counts, correctly rounded so that the search does not depend on the processor.
var log2Table = sync.OnceValue(func() (table [MaxOutcomes + 1]float64) {
	for count := 1; count <= MaxOutcomes; count++ {
		table[count] = reals.Log2(count).Float64()
	}
	return table
})

// condition is a linear form in the entropies of the sets of a Sampler, scaled to a largest coefficient of 1.
type condition struct {
	comparison  expr.Comparison
	constant    float64
	entries     []entry
	isNonlinear bool // then only exact evaluation decides it
	isDelicate  bool // whether exact evaluation must decide a tie
}

// Sampler searches the functions of a few equally likely outcomes for a counterexample to one goal at one point.
type Sampler struct {
	statement  expr.Statement
	point      expr.Point
	partition  partition
	sets       []mask
	conditions []condition // the goal, then the hypotheses
	entropies  []float64
	random     *rand.Rand
	checked    map[string]bool // the entropies of the candidates that were evaluated exactly
	// SampleCount is the count of distributions tried, with repeats, that satisfied the hypotheses and the goal.
	SampleCount int
}

// NewSampler returns a sampler for goal, which is one of [entropic.Goals] of s, with the variables of s at values.
func NewSampler(s expr.Statement, goal expr.Relation, values map[string]*expr.Expr, budget *Budget) (*Sampler, error) {
	sampler := &Sampler{
		statement: s,
		point:     expr.Point{},
		random:    rand.New(rand.NewPCG(1, 2)),
		checked:   map[string]bool{},
	}
	for name, value := range values {
		sampler.point[name] = value.Eval(nil)
	}
	n, relations := entropic.NewNormalizer(nil), append([]expr.Relation{goal}, s.Hypotheses...)
	defer func() { budget.spend(normalizerCost * n.WorkCount) }()
	forms := make([]entropic.Form, len(relations))
	var err error
	for i, r := range relations {
		if forms[i], err = n.Normalize(entropic.Difference(r).Substitute(values)); err != nil {
			return nil, err
		}
	}
	// The sets inside a term such as sqrt(H(X)) are found by normalizing its arguments, which may add such terms.
	for visited := map[string]bool{}; len(visited) < len(n.Unknowns); {
		for key, unknown := range maps.Clone(n.Unknowns) {
			for i := 0; i < len(unknown.Args) && !visited[key] && err == nil; i++ {
				_, err = n.Normalize(unknown.Args[i])
			}
			visited[key] = true
		}
	}
	if err != nil {
		return nil, err
	}
	if sampler.partition, err = newPartition(n, n.Sets, listFamilies(s)); err != nil {
		return nil, err
	}
	sampler.sets = slices.Compact(slices.Sorted(maps.Values(sampler.partition.masks)))
	sampler.entropies = make([]float64, len(sampler.sets))
	for i, form := range forms {
		c := sampler.newCondition(n, form)
		c.comparison = relations[i].Comparison
		sampler.conditions = append(sampler.conditions, c)
	}
	return sampler, nil
}

func (s *Sampler) newCondition(n *entropic.Normalizer, form entropic.Form) (c condition) {
	largest := math.SmallestNonzeroFloat64
	for _, monomial := range slices.Sorted(maps.Keys(form)) {
		coefficient, set := reals.Rat(form[monomial]), mask(0)
		c.isDelicate = c.isDelicate ||
			form[monomial].Num().BitLen()+form[monomial].Denom().BitLen() > maxCoefficientBits
		for _, factor := range entropic.Factors(monomial) {
			unknown := n.Unknowns[factor]
			switch {
			case unknown == nil && set == 0:
				set = s.partition.masks[factor]
			case unknown == nil || unknown.Contains(expr.OpEntropy, expr.OpInformation):
				return condition{isNonlinear: true}
			default:
				coefficient, c.isDelicate = coefficient.Mul(unknown.Eval(nil)), true
			}
		}
		value := coefficient.Float64()
		if largest = max(largest, math.Abs(value)); set == 0 {
			c.constant += value
		} else {
			c.entries = append(c.entries, entry{index: slices.Index(s.sets, set), value: value})
		}
	}
	for i := range c.entries {
		c.entries[i].value /= largest
	}
	c.constant /= largest
	return c
}

// finding is what floating point shows of a distribution.
type finding int

const (
	excluded finding = iota // by a hypothesis
	satisfying
	doubtful
	violating
)

// evaluate returns a score that falls towards a counterexample, and what labelings seem to be.
func (s *Sampler) evaluate(labelings []labeling, outcomeCount int) (score float64, result finding) {
	// agreement[i][k] has a bit for each outcome at which block i has the same value as at outcome k.
	var agreement [MaxBlocks][MaxOutcomes]uint16
	for i, labels := range labelings {
		var byLabel [MaxOutcomes]uint16
		for k, label := range labels[:outcomeCount] {
			byLabel[label] |= 1 << k
		}
		for k, label := range labels[:outcomeCount] {
			agreement[i][k] = byLabel[label]
		}
	}
	table := log2Table()
	for i, set := range s.sets {
		sum := 0.0
		for k := range outcomeCount {
			class := uint16(math.MaxUint16)
			for rest := set; rest != 0; rest &= rest - 1 {
				class &= agreement[bits.TrailingZeros64(rest)][k]
			}
			sum += table[bits.OnesCount16(class)]
		}
		s.entropies[i] = table[outcomeCount] - sum/float64(outcomeCount)
	}
	for i, c := range s.conditions {
		value := c.constant
		for _, e := range c.entries {
			value += float64(e.value * s.entropies[e.index])
		}
		isTie := math.Abs(value) <= scoreTolerance
		holds := value > scoreTolerance && c.comparison != expr.Equal || isTie && c.comparison.Accepts(0)
		switch {
		case i == 0 && (c.isNonlinear || c.isDelicate && isTie):
			score, result = value, doubtful
		case i == 0 && holds:
			score, result = value, satisfying
		case i == 0:
			score, result = value, violating
		case c.isNonlinear && result != excluded:
			result = doubtful
		case !holds && !c.isNonlinear:
			score, result = score+float64(penaltyWeight*math.Abs(value)), excluded
		}
	}
	return score, result
}

// Space is a set of distributions: the functions of OutcomeCount equally likely outcomes.
type Space struct {
	OutcomeCount int
	// OnlyParities restricts each variable to the exclusive or of some bits of the outcome, which is easiest to read.
	OnlyParities bool
}

// Search tries up to trialCount distributions of space, by a seeded local search with restarts. It returns a
// counterexample, which it has simplified and confirmed exactly, or nil.
func (s *Sampler) Search(space Space, trialCount int, budget *Budget) *expr.Distribution {
	blockCount, outcomeCount := len(s.partition.blocks), space.OutcomeCount
	labelings, previous, score := make([]labeling, blockCount), make([]labeling, blockCount), 0.0
	cost := 200 + 4*outcomeCount*blockCount + len(s.sets)*(outcomeCount*(blockCount+2)+4*len(s.conditions))
	for trial := 0; trial < trialCount && budget.spend(cost/2); trial++ {
		copy(previous, labelings)
		isRestart := trial%(1+2*outcomeCount*outcomeCount*blockCount) == 0
		for i := 0; isRestart && i < blockCount; i++ {
			labelings[i] = s.drawLabeling(labelings, space)
		}
		if !isRestart {
			if i := s.random.IntN(blockCount); space.OnlyParities || s.random.IntN(2) == 0 {
				labelings[i] = s.drawLabeling(labelings, space)
			} else {
				labelings[i][s.random.IntN(outcomeCount)] = uint8(s.random.IntN(1 + s.random.IntN(outcomeCount)))
			}
		}
		next, result := s.evaluate(labelings, outcomeCount)
		if result == satisfying {
			s.SampleCount++
		}
		if result >= doubtful && len(s.checked) < maxConfirmations && budget.spend(keyCost*len(s.sets)) {
			if key := fmt.Sprint(s.entropies); !s.checked[key] && budget.spend(confirmationCost*len(s.sets)) {
				if s.checked[key] = true; s.confirm(labelings, outcomeCount) != nil {
					return cmp.Or(s.confirm(s.simplify(labelings, outcomeCount), outcomeCount),
						s.confirm(labelings, outcomeCount))
				}
			}
		}
		if isRestart || next <= score+float64(acceptanceSlack*s.random.Float64()) {
			score = next
		} else {
			copy(labelings, previous)
		}
	}
	return nil
}

// drawLabeling returns a copy of another variable, random bits, or up to four parities of the bits of the outcome.
func (s *Sampler) drawLabeling(others []labeling, space Space) (labels labeling) {
	const oneParity = 4
	kind, outcomeCount := s.random.IntN(8), space.OutcomeCount
	if space.OnlyParities {
		kind = oneParity
	}
	switch kind {
	case 0:
		return others[s.random.IntN(len(others))]
	case 1, 2:
		for k := range outcomeCount {
			labels[k] = uint8(s.random.IntN(2))
		}
	case 3:
		for k := range outcomeCount {
			labels[k] = uint8(k)
		}
	default:
		for bit := range 1 + s.random.IntN(1+kind-oneParity) {
			selected := uint(s.random.IntN(outcomeCount))
			for k := range outcomeCount {
				labels[k] |= uint8(bits.OnesCount(uint(k)&selected) % 2 << bit)
			}
		}
	}
	return labels
}

// simplify makes variables constant, or else merges their values, while the violation remains.
func (s *Sampler) simplify(labelings []labeling, outcomeCount int) []labeling {
	labelings = slices.Clone(labelings)
	try := func(i int, labels labeling) {
		if labels != labelings[i] {
			labels, labelings[i] = labelings[i], labels
			if _, result := s.evaluate(labelings, outcomeCount); result != violating {
				labelings[i] = labels
			}
		}
	}
	for i := range labelings {
		try(i, labeling{})
	}
	for i := range labelings {
		for first := range outcomeCount {
			for second := range first {
				merged := labelings[i]
				for k, label := range labelings[i][:outcomeCount] {
					if label == labelings[i][first] {
						merged[k] = labelings[i][second]
					}
				}
				try(i, merged)
			}
		}
	}
	return labelings
}

// confirm returns the distribution of labelings if it is exactly a counterexample. In each block the first random
// variable takes the values, and the others are constant.
func (s *Sampler) confirm(labelings []labeling, outcomeCount int) *expr.Distribution {
	d := &expr.Distribution{Variables: s.statement.RandomVariables(s.point)}
	rows := make([][]int, outcomeCount)
	for k := range rows {
		rows[k] = make([]int, len(d.Variables))
	}
	for i, block := range s.partition.blocks {
		first := block[0]
		first.End = first.Start.Plus(1)
		column, seen := slices.Index(d.Variables, first.RandomVariable().String()), []uint8{}
		if column < 0 {
			return nil
		}
		for k, label := range labelings[i][:outcomeCount] {
			if !slices.Contains(seen, label) {
				seen = append(seen, label)
			}
			rows[k][column] = slices.Index(seen, label)
		}
	}
	slices.SortFunc(rows, slices.Compare)
	for k, row := range rows {
		if k == 0 || !slices.Equal(row, rows[k-1]) {
			d.Outcomes = append(d.Outcomes, expr.Outcome{Values: row})
		}
		d.Outcomes[len(d.Outcomes)-1].Weight++
	}
	isAdmitted, admitErr := s.statement.AdmitsOn(s.point, d.Entropy)
	holds, err := s.statement.DecideOn(s.point, d.Entropy)
	if holds && isAdmitted {
		s.SampleCount++
	}
	if holds || !isAdmitted || cmp.Or(err, admitErr) != nil {
		return nil
	}
	return d
}
