package shannon

import (
	"maps"
	"math/big"
	"slices"
)

// maxRefinements is the most times that the simplex method restarts from the exact values of its basis.
const maxRefinements = 8

// rationalCost is the cost of one operation on small rationals, in floating-point operations.
const rationalCost = 400

// solveProgram returns an exact x ≥ 0 with A·x = b, by column. Floats only propose the basis. Infeasible is exact too.
func solveProgram(columns [][]entry, costs []float64, b []*big.Rat, budget *Budget) (map[int]*big.Rat, Status) {
	if !budget.spend(2*len(b)*len(b) + rationalCost*len(columns)) {
		return nil, Unknown
	}
	s := newSimplex(columns, costs, len(b))
	for values, round := b, 0; round < maxRefinements; round++ {
		s.setValues(values)
		switch status, row := s.run(budget); {
		case status == Infeasible && budget.confirmsInfeasibility && s.isFarkasRow(row, b, budget):
			return nil, Infeasible
		case status != Proved:
			return nil, Unknown
		}
		// Most basic variables are 0, so the system on the others is much smaller, and nearly always enough.
		values = s.solveBasis(b, func(i int) bool { return s.values[i] > feasibilityTolerance }, budget)
		if values == nil {
			values = s.solveBasis(b, func(int) bool { return true }, budget)
		}
		if values == nil {
			break
		}
		if s.maxViolation(values).Sign() == 0 {
			solution := map[int]*big.Rat{}
			for i, value := range values {
				if value.Sign() != 0 {
					solution[s.basis[i]] = value
				}
			}
			return solution, Proved
		}
	}
	return nil, Unknown
}

func (s *simplex) maxViolation(values []*big.Rat) *big.Rat {
	violation := new(big.Rat)
	for i, value := range values {
		if magnitude := new(big.Rat).Abs(value); (value.Sign() < 0 || s.basis[i] == artificial) &&
			magnitude.Cmp(violation) > 0 {
			violation = magnitude
		}
	}
	return violation
}

// setValues scales the basic variables so that the largest violation is 1, however small it was.
func (s *simplex) setValues(values []*big.Rat) {
	const maxValue = 1e6
	violation := s.maxViolation(values)
	for i, value := range values {
		if s.values[i] = 0; value.Sign() != 0 {
			scaled, _ := new(big.Rat).Quo(value, violation).Float64()
			s.values[i] = min(scaled, maxValue)
		}
	}
}

func (s *simplex) basisColumn(i int) []entry {
	if s.basis[i] == artificial {
		return []entry{{index: i, value: 1}}
	}
	return s.columns[s.basis[i]]
}

// solveBasis returns the exact basic variables, with those that isUsed rejects fixed at 0, or nil.
func (s *simplex) solveBasis(b []*big.Rat, isUsed func(int) bool, budget *Budget) []*big.Rat {
	system := newSystem(b)
	for i := range s.basis {
		if isUsed(i) {
			for _, e := range s.basisColumn(i) {
				system[e.index].coefficients[i] = e.rat()
			}
		}
	}
	return solveSystem(system, budget)
}

// isFarkasRow reports whether the exact row y of the inverse has, up to sign, y·b > 0 and y·a ≤ 0 for every column a.
func (s *simplex) isFarkasRow(row int, b []*big.Rat, budget *Budget) bool {
	unit := newZeros(len(b))
	unit[row].SetInt64(1)
	system := newSystem(unit)
	for i := range s.basis {
		for _, e := range s.basisColumn(i) {
			system[i].coefficients[e.index] = e.rat()
		}
	}
	y := solveSystem(system, budget)
	if y == nil {
		return false
	}
	objective := new(big.Rat)
	for i, value := range b {
		objective.Add(objective, new(big.Rat).Mul(value, y[i]))
	}
	return objective.Sign() != 0 && !slices.ContainsFunc(s.columns, func(column []entry) bool {
		product := new(big.Rat)
		for _, e := range column {
			product.Add(product, new(big.Rat).Mul(e.rat(), y[e.index]))
		}
		return product.Sign() == objective.Sign()
	})
}

type equation struct {
	coefficients map[int]*big.Rat
	constant     *big.Rat
}

func newZeros(count int) []*big.Rat {
	zeros := make([]*big.Rat, count)
	for i := range zeros {
		zeros[i] = new(big.Rat)
	}
	return zeros
}

func newSystem(constants []*big.Rat) (system []*equation) {
	for _, constant := range constants {
		system = append(system, &equation{map[int]*big.Rat{}, new(big.Rat).Set(constant)})
	}
	return system
}

// solveSystem solves a square system by sparse Gaussian elimination, the shortest equation first. Unknowns that no
// equation fixes are 0. It returns nil if there is no solution or the budget is exhausted.
func solveSystem(system []*equation, budget *Budget) []*big.Rat {
	solution := newZeros(len(system))
	var pivots []int
	for done := range system {
		shortest := done
		for i := done; i < len(system) && len(system[shortest].coefficients) > 0; i++ {
			if len(system[i].coefficients) < len(system[shortest].coefficients) {
				shortest = i
			}
		}
		system[done], system[shortest] = system[shortest], system[done]
		pivot := system[done]
		if len(pivot.coefficients) == 0 {
			if pivots = append(pivots, -1); pivot.constant.Sign() != 0 {
				return nil
			}
			continue
		}
		unknown := slices.Min(slices.Collect(maps.Keys(pivot.coefficients)))
		pivots = append(pivots, unknown)
		for _, other := range system[done+1:] {
			if coefficient, ok := other.coefficients[unknown]; ok {
				factor := new(big.Rat).Quo(coefficient, pivot.coefficients[unknown])
				if other.subtract(factor, pivot); !budget.spend(
					rationalCost * len(pivot.coefficients) * (2 + len(factor.Num().Bits())),
				) {
					return nil
				}
			}
		}
	}
	for i, unknown := range slices.Backward(pivots) {
		if unknown >= 0 {
			rest := system[i].constant
			for other, coefficient := range system[i].coefficients {
				rest.Sub(rest, new(big.Rat).Mul(coefficient, solution[other])) // solution[unknown] is still 0
			}
			solution[unknown] = rest.Quo(rest, system[i].coefficients[unknown])
		}
	}
	return solution
}

// subtract sets e to e − factor·other.
func (e *equation) subtract(factor *big.Rat, other *equation) {
	e.constant.Sub(e.constant, new(big.Rat).Mul(factor, other.constant))
	for unknown, coefficient := range other.coefficients {
		difference := new(big.Rat).Mul(factor, coefficient)
		if old, ok := e.coefficients[unknown]; ok {
			difference.Sub(difference, old)
		}
		if e.coefficients[unknown] = difference.Neg(difference); difference.Sign() == 0 {
			delete(e.coefficients, unknown)
		}
	}
}
