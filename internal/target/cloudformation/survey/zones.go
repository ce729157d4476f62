package survey

import (
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// findZoneNames tells a record the "zone_name" by which its zone is looked up. One whose name
// is not known, but is seen to end in its zone's, learns that it is "complete".
func findZoneNames(g *graph.Graph, all directory) {
	suppliers := g.Suppliers()
	for _, record := range g.Resources {
		zoneID := record.Args.Get("zone_id")
		if record.Type != "aws_route53_record" || zoneID == nil {
			continue
		}
		zone := all[zoneID.Owner()]
		if zone == nil {
			zone, _ = suppliers.Of(zoneID)
		}
		if zone == nil || zone.Type != "aws_route53_zone" || !isSet(zone.Args.Get("name")) {
			continue
		}
		zoneName := zone.Args.Get("name")
		if zone.Role == graph.Lookup && zoneName.Known() {
			record.Note("zone_name", zoneName)
		}
		if name := record.Args.Get("name"); name != nil && !name.Inlinable() && endsIn(name, zoneName) {
			record.Note("complete", value.True)
		}
	}
}

// endsIn reports whether a domain is another, or lies below it, whatever their unknown parts turn out to be.
func endsIn(domain, parent *value.Value) bool {
	if domain.Find(value.Opaque) != nil {
		return false
	}
	dotted := func(v *value.Value) string { return "." + strings.TrimSuffix(spelling(v), ".") }
	return strings.HasSuffix(dotted(domain), dotted(parent))
}
