package planonly

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// providers reads a plan's provider configurations, and gives each its stack.
type providers struct {
	configs  map[string]*plan.Provider
	resolver *resolver
	placer   provider.Placer
	// written lists in order the keys of the configurations that have expressions.
	written []string
	byKey   map[typedKey]*providerBlock
}

// typedKey is a key with the provider that is meant, as two modules may use one local name for different ones.
type typedKey struct{ key, providerType string }

func newProviders(configs map[string]*plan.Provider, r *resolver) *providers {
	ps := &providers{configs: configs, resolver: r, byKey: map[typedKey]*providerBlock{}}
	for _, key := range slices.Sorted(maps.Keys(configs)) {
		if configs[key] != nil && configs[key].Expressions != nil {
			ps.written = append(ps.written, key)
		}
	}
	return ps
}

// providerBlock is one provider configuration.
type providerBlock struct {
	place provider.Place
	// written holds the expressions, by argument.
	written *value.Value
	// computed is set if an argument that may choose an account is an expression, of
	// which a plan shows only what it refers to.
	computed bool
	// doubtful is set if it shares a stack with another only because such expressions look alike.
	doubtful bool
	// inherited is set if a module's resources are only taken to use it.
	inherited bool
	// These are set if the block has OpenTofu's for_each, and its instances may differ in that.
	regionVaries, accountVaries bool
}

// providerKey is a key of the plan's configurations, such as module.net:aws.west, taken apart.
type providerKey struct {
	// calls names the module blocks that lead to the configuration.
	calls []string
	// local is the name with its alias, if any.
	local string
}

func (k providerKey) alias() string {
	_, alias, _ := strings.Cut(k.local, ".")
	return alias
}

func parseProviderKey(key string) providerKey {
	modulePath, local, inModule := strings.Cut(key, ":")
	if !inModule {
		return providerKey{local: key}
	}
	// In the plans of older versions, the key has the names of the calls alone.
	return providerKey{calls: strings.Split(strings.ReplaceAll(modulePath, "module.", ""), "."), local: local}
}

// outerKey returns the key that the calling module has for the same name.
func outerKey(key string) string {
	modulePath, local, _ := strings.Cut(key, ":")
	if !strings.Contains(strings.TrimPrefix(modulePath, "module."), ".") {
		return local
	}
	outer := modulePath[:strings.LastIndexByte(modulePath, '.')]
	return strings.TrimSuffix(outer, ".module") + ":" + local
}

// of returns the configuration that a block uses.
func (ps *providers) of(config *plan.Block) *providerBlock {
	return ps.get(cmp.Or(config.Provider, addr.ProviderOfType(config.Type)))
}

// get returns the configuration for a key. One that the plan lacks is empty.
func (ps *providers) get(key string) *providerBlock { return ps.find(key, ps.typeOf(key)) }

// typeOf returns the provider that a key's local name stands for.
func (ps *providers) typeOf(key string) string {
	name, _, _ := strings.Cut(parseProviderKey(key).local, ".")
	shown := cmp.Or(ps.configs[key], &plan.Provider{})
	return provider.ParseAddress(cmp.Or(shown.FullName, name)).Type()
}

// find returns a provider's configuration with the module and alias of a key, whatever its local name is there.
func (ps *providers) find(key, providerType string) *providerBlock {
	if p := ps.byKey[typedKey{key, providerType}]; p != nil {
		return p
	}
	parsed := parseProviderKey(key)
	var p *providerBlock
	switch written := ps.writtenKey(key, providerType); {
	case written == key:
		p = ps.read(key, providerType, ps.configs[key])
	case written != "":
		p = ps.find(written, providerType)
	case len(parsed.calls) > 0:
		p = ps.inherit(key, providerType)
	default:
		p = ps.read(key, providerType, &plan.Provider{})
	}
	ps.byKey[typedKey{key, providerType}] = p
	return p
}

// writtenKey returns the key under which find's configuration has expressions, or "".
func (ps *providers) writtenKey(key, providerType string) string {
	wanted := parseProviderKey(key)
	fits := func(other string) bool {
		shown := ps.configs[other]
		parsed := parseProviderKey(other)
		samePlace := slices.Equal(parsed.calls, wanted.calls) && parsed.alias() == wanted.alias()
		return shown != nil && shown.Expressions != nil && samePlace && ps.typeOf(other) == providerType
	}
	if fits(key) {
		return key
	}
	if i := slices.IndexFunc(ps.written, fits); i >= 0 {
		return ps.written[i]
	}
	return ""
}

func (ps *providers) read(key, providerType string, shown *plan.Provider) *providerBlock {
	parsed := parseProviderKey(key)
	p := &providerBlock{written: jsonvalue.Parse(shown.Expressions)}
	config := provider.Config{Type: providerType, Alias: parsed.alias()}
	for _, call := range parsed.calls {
		config.Module = config.Module.Call(call)
	}
	ps.readDestination(p, &config, scope{module: ps.resolver.tree.root.descendant(addr.ParseModule(shown.Module))})
	if !config.IsDefault() {
		name, _, _ := strings.Cut(parsed.local, ".")
		ps.find(name, providerType) // the default configuration takes the empty alias first
	}
	if config.IsMirror() {
		ps.placeAll(target.OwnProvider(providerType))
	}
	p.place = ps.placer.Place(config)
	p.doubtful = ps.sharesByLooks(p)
	return p
}

// placeAll places the configurations of one provider, the default one first.
func (ps *providers) placeAll(providerType string) {
	ps.find(providerType, providerType)
	for _, key := range ps.written {
		if ps.typeOf(key) == providerType {
			ps.get(key)
		}
	}
}

// inherit gives a module the configuration that its caller has for the same provider.
func (ps *providers) inherit(key, providerType string) *providerBlock {
	p := *ps.find(outerKey(key), providerType)
	// Before Terraform 1.2, a plan does not say which configuration a module is passed.
	p.inherited = ps.hasAliases(providerType)
	return &p
}

func (ps *providers) hasAliases(providerType string) bool {
	for key, config := range ps.configs {
		if config != nil && config.Alias != "" && ps.typeOf(key) == providerType {
			return true
		}
	}
	return false
}

// sharesByLooks reports whether an earlier block has the same stack, and expressions decided that.
func (ps *providers) sharesByLooks(p *providerBlock) bool {
	for _, other := range ps.byKey {
		byExpressions := p.computed || other.computed
		if byExpressions && other.written != p.written && other.place == p.place {
			return true
		}
	}
	return false
}

// readDestination fills in the region and the account.
func (ps *providers) readDestination(p *providerBlock, config *provider.Config, at scope) {
	p.regionVaries = readsEach(p.written.Get(provider.Region))
	if !p.regionVaries {
		config.Region = ps.region(p.written.Get(provider.Region), at)
	}
	config.Account = map[string]string{}
	for name, expression := range p.written.All() {
		unknownRegion := name == provider.Region && config.Region == ""
		if !unknownRegion && !provider.ChoosesAccount(config.Type, name) {
			continue
		}
		if constant := plan.Constant(expression); constant != nil && constant.Kind == value.Null {
			continue
		}
		config.Account[name] = ps.withValues(expression, at).String()
		p.computed = p.computed || !allConstant(expression)
		p.accountVaries = p.accountVaries || (name != provider.Region && readsEach(expression))
	}
}

func readsEach(expression *value.Value) bool {
	return slices.ContainsFunc(plan.References(expression), readsOwnKey)
}

// region returns the one open text that an expression reads, or "".
func (ps *providers) region(expression *value.Value, at scope) string {
	found := ps.resolver.sources(expression, at)
	if len(found) != 1 || !found[0].isGiven() || found[0].secret || found[0].value.Kind != value.String {
		return ""
	}
	return found[0].value.Text
}

// withValues describes each expression that reads just one variable by that variable's
// value, where the plan gives it. So var.a and var.b look alike if they are equal, and
// two modules' var.profile do not if they differ. Looking alike is still no proof, since
// a plan shows var.a and "${var.a}-audit" in the same way.
func (ps *providers) withValues(expression *value.Value, at scope) *value.Value {
	if expression.Get(plan.ConstantKey) != nil {
		return expression
	}
	if expression.Get(plan.ReferencesKey) == nil { // it is a nested block, or a list of them
		return expression.MapItems(func(_ int, item *value.Value) *value.Value { return ps.withValues(item, at) })
	}
	references := plan.References(expression)
	if len(references) != 1 || !addr.Within(references[0], "var") {
		return expression
	}
	found := ps.resolver.sources(expression, at)
	if len(found) != 1 || !found[0].isGiven() || found[0].isEmpty() {
		return expression
	}
	return value.Pair("variable", found[0].value)
}

// allConstant reports whether an expression, or all that a nested block holds, is constant.
func allConstant(expression *value.Value) bool {
	if plan.Constant(expression) != nil {
		return true
	}
	isBlock := expression.Kind == value.Map && len(expression.Items) > 0 && expression.Get(plan.ReferencesKey) == nil
	if !isBlock && expression.Kind != value.List {
		return false
	}
	return !slices.ContainsFunc(expression.Items, func(item *value.Value) bool { return !allConstant(item) })
}
