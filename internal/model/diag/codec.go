package diag

import "github.com/stackferry/stackferry/internal/model/codec"

// Fields passes a position through an artifact.
func (p *Pos) Fields(c *codec.Codec) {
	c.Text(&p.File)
	codec.Uint(c, &p.Line)
}

// Fields passes the findings through an artifact.
func (ds *List) Fields(c *codec.Codec) {
	codec.Each(c, ds, func(d *Diagnostic) {
		c.Texts((*string)(&d.Severity), (*string)(&d.Code))
		c.Texts(&d.Address, &d.Attribute, &d.Message, &d.File, &d.Excerpt, &d.Property)
		codec.Uint(c, &d.Line)
	})
}
