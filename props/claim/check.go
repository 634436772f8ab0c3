package claim

import (
	"context"
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

const modulePath = "github.com/memcap/memcap/"

// Check is a source of cases and the body that tests each. [Grid], [Sample],
// [ForAll], [Each], [Once] and [Prove] make one.
type Check struct {
	plan       func(request) (plan, error)
	points     *Points // set by [Points.Check]
	formal     *formal // set by [Prove]
	body       uintptr
	method     string
	exhaustive bool
	estimates  int
	supporting bool
	fullOnly   bool
}

// request is what a check needs to lay out its cases.
type request struct {
	ctx         context.Context
	runner      *Runner
	claim       *Claim
	earlier     []*checkRun // the claim's checks before this one
	effort      Effort
	seed        uint64  // for rapid
	statistical bool    // cases are costly
	set         setting // the user's parameters, if any
}

// plan is the cases of a check.
type plan struct {
	over     string // the range, in words
	cases    []testCase
	complete bool   // every case up to a size
	method   string // for a check that has none of its own
	proof    *proof // nil unless a statement is proved, or its cases are its whole domain
	// shrink returns the smallest generated case that fails. It is nil for listed cases.
	shrink func(fails func(testCase) bool) (testCase, error)
}

type testCase struct {
	label     string
	set       string // the value of --set that selects it, if any
	generated bool
	run       func(*T)
	formal    formalCase // its values, if it is a case of a statement
}

// Once is a check of one computation. Over says what it covers; [T.At] names
// the cases of a loop inside it.
func Once(over string, body func(t *T)) Check {
	return Check{
		method: "direct computation",
		body:   reflect.ValueOf(body).Pointer(),
		plan: func(request) (plan, error) {
			return plan{over: over, cases: []testCase{{run: body}}}, nil
		},
	}
}

// Exhaustive says that the cases are all those up to a stated size.
func (c Check) Exhaustive() Check {
	c.exhaustive = true
	return c
}

// Statistical declares that each case makes at most this many estimates
// ([T.Rate], [T.Average], [T.Distribution]).
func (c Check) Statistical(estimates int) Check {
	c.estimates = estimates
	return c
}

// Supporting marks a check that can overturn the verdict but does not set its
// evidence, such as a simulation beside a proof.
func (c Check) Supporting() Check {
	c.supporting = true
	return c
}

// FullOnly marks a supporting check that runs only at full effort.
func (c Check) FullOnly() Check {
	c.supporting, c.fullOnly = true, true
	return c
}

// Method says in a sentence what the check does, for `explain` and the report.
func (c Check) Method(text string) Check {
	c.method = text
	return c
}

// sourceFile returns the file of a program counter, from the module's root.
func sourceFile(counter uintptr) string {
	function := runtime.FuncForPC(counter)
	if function == nil {
		return ""
	}
	file, _ := function.FileLine(counter)
	name, _, _ := strings.Cut(function.Name(), "[")
	parent, last := path.Split(name)
	pkg, _, _ := strings.Cut(last, ".")
	return strings.TrimPrefix(fmt.Sprintf("%s%s/%s", parent, strings.TrimSuffix(pkg, "_test"), path.Base(file)),
		modulePath)
}
