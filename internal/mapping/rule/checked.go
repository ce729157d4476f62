package rule

import "github.com/stackferry/stackferry/internal/yamldoc"

// Evidence is what a rule was checked against.
type Evidence string

const (
	// NoEvidence means that the rule rests on the schemas alone.
	NoEvidence Evidence = ""
	// Requests are those that the real provider sent to an emulator. A test compares them with the rule.
	Requests Evidence = "requests"
	// Source is the provider's create and update functions, which were read beside the rule.
	Source Evidence = "source"
)

// Checked says how a rule was compared with the provider. It has no effect on a conversion.
type Checked struct {
	Against Evidence
	// Renamed gives, for a request's parameter, the property that means the same.
	Renamed map[string]string
	// Differences are those between the requests and the template that do no harm.
	Differences []Difference
}

// Difference accepts some findings of the comparison with recorded requests. Each is
// written as the end of a path, with or without a value: Monitoring.Enabled=false.
type Difference struct {
	// Sent lists what only the provider sends, and Written what only the template holds.
	Sent, Written []string
	// ReadBack lists the attributes that the rule gives otherwise than the recorded state.
	ReadBack []string
	Reason   string
}

// checked reads the key Checked: a map, or only what it has under Against.
func (p *parser) checked(n yamldoc.Node) {
	c := &p.rule.Checked
	against := func(n yamldoc.Node) {
		c.Against = Evidence(p.textOf(n))
		if c.Against != Requests && c.Against != Source {
			p.fail(n.Line(), "a rule is checked against %s or %s", Requests, Source)
		}
	}
	if n.Kind() != yamldoc.Mapping {
		against(n)
		return
	}
	p.fields(n, fields{
		"Against": against,
		"Renamed": overlay(p.reader, &c.Renamed, func(_ string, n yamldoc.Node) string { return p.textOf(n) }),
		"Differences": func(list yamldoc.Node) {
			for _, item := range p.items(list) {
				c.Differences = append(c.Differences, p.difference(item))
			}
		},
	})
}

func (p *parser) difference(n yamldoc.Node) Difference {
	var d Difference
	p.fields(n, fields{
		"Sent":     p.texts(&d.Sent),
		"Written":  p.texts(&d.Written),
		"ReadBack": p.texts(&d.ReadBack),
		"Reason":   p.text(&d.Reason),
	})
	if d.Reason == "" {
		p.fail(n.Line(), "a difference needs a Reason: why the cloud resource is the same")
	}
	return d
}
