package certificate

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/memcap/memcap/theorems/expr"
)

const (
	// Version is the version of the format that this package reads and writes.
	Version = 1
	// MaxBytes is the size limit of a certificate file.
	MaxBytes = 16 << 20
)

// ErrInvalid marks a certificate that does not prove its statement.
var ErrInvalid = errors.New("invalid certificate")

// Certificate is a statement with its proof.
type Certificate struct {
	Version   int      `json:"version"`
	Statement string   `json:"statement"`
	For       []string `json:"for,omitempty"`
	Given     []string `json:"given,omitempty"`

	// Steps proves a real statement: one step for each of its goals.
	Steps []*Step `json:"steps,omitempty"`
	// Information proves a statement about random variables.
	Information *Information `json:"information,omitempty"`
}

// New returns a certificate for statement that has no proof yet. It keeps the source text if that still parses to the
// statement, and prints the statement otherwise.
func New(statement expr.Statement) *Certificate {
	source := statement.Source
	c := &Certificate{Version: Version, Statement: source.Text, For: source.Domains, Given: source.Hypotheses}
	if parsed, err := c.Parse(statement.Formulas()); err == nil && parsed.String() == statement.String() {
		return c
	}
	c = &Certificate{Version: Version, Statement: expr.FormatRelations(statement.Relations)}
	for _, domain := range statement.Domains {
		c.For = append(c.For, domain.String())
	}
	for _, hypothesis := range statement.Hypotheses {
		c.Given = append(c.Given, hypothesis.String())
	}
	return c
}

// Parse returns the statement of c, which may call the formulas of library.
func (c *Certificate) Parse(library expr.Library) (expr.Statement, error) {
	return expr.ParseStatement(c.Statement, c.For, c.Given, library)
}

// Read decodes a certificate of at most [MaxBytes], in UTF-8 or as its byte-order mark says. It does not check the
// proof.
func Read(r io.Reader) (*Certificate, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("certificate is over the limit of %d bytes", MaxBytes)
	}
	var header struct {
		Version *int   `json:"version"`
		Verdict string `json:"verdict"`
	}
	const advice = "save one with memcap prove --certificate FILE"
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return nil, fmt.Errorf("malformed certificate: %w; %s", err, advice)
	case header.Version == nil && header.Verdict != "":
		return nil, errors.New("this is the output of --format json, not a certificate: " + advice)
	case header.Version == nil:
		return nil, errors.New(`this JSON has no "version", so it is not a certificate: ` + advice)
	case *header.Version != Version:
		return nil, fmt.Errorf("unsupported certificate version %d: expected %d", *header.Version, Version)
	}
	c := new(Certificate)
	if err := json.Unmarshal(data, c, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf("malformed certificate: %w", err)
	}
	return c, nil
}

// Write encodes c as indented JSON.
func (c *Certificate) Write(w io.Writer) error {
	data, err := json.Marshal(c, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	_, err = w.Write(append(data, '\n'))
	return err
}
