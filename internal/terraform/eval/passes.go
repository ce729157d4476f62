package eval

import (
	"context"
	"errors"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// errReload says that passes out of order have read more source than the limit allows.
// Only a new loader, in order, can tell which folder is the one too many.
var errReload = errors.New("the source must be read again")

// evaluatePasses gives the graph of the last pass. What reaches a secret argument is secret in all its
// uses, also those that were evaluated before it was found. So a pass that finds one is repeated.
func (r *root) evaluatePasses() (*graph.Graph, error) {
	inOrder := r.request.inOrder
	for {
		c := collector{pass: newPass(r)}
		c.inOrder = inOrder
		top, isLast, err := c.collect()
		inOrder = r.request.inOrder
		switch {
		case err != nil && (c.crew == nil || r.request.context().Err() != nil):
			return nil, err
		case err != nil && r.source.isOverLimit:
			return nil, errReload
		case err != nil:
			c.crew.undo()
			inOrder = true
		case isLast:
			return c.complete(top), nil
		}
	}
}

// collect makes one pass. If that has a crew, an error means only that it must be repeated in order.
func (c collector) collect() (top *module, isLast bool, err error) {
	defer limits.Recover(&err)
	defer func() {
		if c.crew != nil {
			c.crew.giveUp()
		}
	}()
	top = c.addRoot()
	if c.findComputes() {
		return top, false, nil
	}
	if c.hider.mayBeLastPass() {
		c.searchKeys()
	}
	if c.hider.mayBeLastPass() && c.keeper != nil {
		c.keeper.write(top)
	}
	return top, c.hider.mayBeLastPass(), nil
}

func (c collector) complete(top *module) *graph.Graph {
	if merged := c.request.Cutting.Merged; merged != nil && c.parts > 0 {
		merged(c.parts, c.partsElsewhere)
	}
	g := c.withOutline(c.finish(), top)
	c.inspect(top)
	return g
}

// watch is called every so many steps.
func (p *pass) watch() {
	if p.request.context().Err() != nil {
		panic(errStopped)
	}
	if p.crew != nil {
		p.crew.check(p)
	}
	if p.side != nil {
		p.side.checkUse()
	}
}

// thaw ends the time in which a main pass is out of order. All that is left is the search for secrets.
func (c collector) thaw() {
	if c.crew == nil {
		return
	}
	c.crew.check(c.pass)
	// The variables of templates were noted in no fixed order, so they must hold no new secret.
	if len(c.rendered) > 0 {
		c.searchRendered(c.graph.Names())
	}
	c.secrets.frozen = false
	c.parts = c.crew.parts
	c.partsElsewhere = len(c.crew.arrived)
	c.crew.giveUp()
	c.crew = nil
}

func (req *Request) context() context.Context {
	if req.Context == nil {
		return context.Background()
	}
	return req.Context
}

// loadModule reads a folder for any of the passes that run at once.
func (p *pass) loadModule(dir string) (*config.Module, error) {
	p.source.Lock()
	defer p.source.Unlock()
	p.called[dir] = true
	m, err := p.loader.Load(dir)
	if _, isLimit := errors.AsType[*limits.Error](err); isLimit {
		p.source.isOverLimit = true
	}
	return m, err
}

// spelling is the loader's, for any of those passes.
func (p *pass) spelling(a config.Argument) string {
	p.source.Lock()
	defer p.source.Unlock()
	return p.loader.Spelling(a)
}

// remoteDir is the request's Remote, for any of those passes.
func (p *pass) remoteDir(source config.Source) (string, error) {
	p.source.Lock()
	defer p.source.Unlock()
	return p.request.Remote(source)
}

func panicAtLimit(err error) {
	if tooMuch, ok := errors.AsType[*limits.Error](err); ok {
		panic(tooMuch)
	}
}
