package plan

import (
	"crypto/sha1"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// verbatim lists the arguments that providers keep as they are, even if they hold JSON.
var verbatim = []string{"content", "description", "input", "insecure_value", "user_data", "value"}

// caseFolded lists the arguments whose case providers change.
var caseFolded = []string{
	"cluster_id", "cluster_identifier", "db_subnet_group_name", "engine", "ip_protocol", "maintenance_window", "parameter_group_name",
	"preferred_maintenance_window", "protocol", "replication_group_id", "subnet_group_name",
}

// protocolNames gives the names that providers write for protocol numbers, or the reverse.
var protocolNames = map[string]string{"-1": "all", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}

// dropsUnused reports whether a type's provider plans null for a configured
// argument that its other arguments make needless, such as the period of a
// resource that is paid by use.
func dropsUnused(resourceType string) bool { return addr.ProviderOfType(resourceType) == "alicloud" }

// portUnused reports whether an argument is a port of a rule for all protocols, which AWS does not keep.
func portUnused(name string, planned *value.Value) bool {
	return (name == "from_port" || name == "to_port") && planned.TextAt(name) == "0" && planned.TextAt("protocol") == "-1"
}

// sameScalar reports whether a provider may plan theirs when it is given ours.
func sameScalar(ours, theirs *value.Value, at place) bool {
	a, b := ours.Text, theirs.Text
	switch {
	case a == b:
		return true
	case ours.Kind == value.Number || theirs.Kind == value.Number:
		// Providers hold fractions as floats, and whole numbers exactly.
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return errX == nil && errY == nil && x == y && (x > -1<<53 && x < 1<<53)
	case ours.Kind == value.Bool || theirs.Kind == value.Bool:
		return (a == "true" || a == "1") && (b == "true" || b == "1") || (a == "false" || a == "0") && (b == "false" || b == "0")
	case strings.Contains(a, `"Statement"`) && sameDocument(a, b, at.name): // a policy's spacing matters nowhere
		return true
	case at.literal:
		return false
	case at.name == "user_data":
		return b == sha1Hex(a) || b == sha1Hex(decoded(a)) || a == decoded(b) || b == decoded(a)
	case slices.Contains(verbatim, at.name):
		return false
	case strings.HasSuffix(at.name, "protocol") && (protocolNames[a] == strings.ToLower(b) || protocolNames[b] == strings.ToLower(a)):
		return true
	case slices.Contains(caseFolded, at.name) || at.name == "name" && lowerName.MatchString(at.kind):
		return strings.EqualFold(a, b)
	case at.name == "name" && strings.HasPrefix(at.kind, "aws_route53_"), at.name == "domain_name":
		return strings.EqualFold(strings.TrimSuffix(a, "."), strings.TrimSuffix(b, "."))
	case at.name == "public_key" || strings.HasPrefix(at.name, "certificate_"):
		return strings.TrimSpace(a) == strings.TrimSpace(b) || b == sha1Hex(strings.TrimSpace(a))
	}
	return sameDocument(a, b, at.name)
}

var lowerName = regexp.MustCompile(`^aws_\w+_(subnet|parameter|option)_group$`)

func sha1Hex(text string) string {
	sum := sha1.Sum([]byte(text))
	return hex.EncodeToString(sum[:])
}

var hashed = regexp.MustCompile(`^[0-9a-f]{40}$`)

// decoded returns the bytes that base64 text stands for, and any other text as it is.
func decoded(text string) string {
	if data, err := base64.StdEncoding.DecodeString(text); err == nil {
		return string(data)
	}
	return text
}

// fromBase64 returns the text that encodes to exactly this, or "".
func fromBase64(text string) string {
	if len(text) < minSpread || len(text)%4 != 0 || strings.ContainsAny(text, "-_ .:\r\n") {
		return ""
	}
	if data, err := base64.StdEncoding.Strict().DecodeString(text); err == nil && utf8.Valid(data) {
		return string(data)
	}
	return ""
}

// sameDocument reports whether two texts are JSON that means the same.
func sameDocument(a, b, name string) bool {
	if !json.Valid([]byte(a)) || !json.Valid([]byte(b)) {
		return false
	}
	x, y := parseJSON([]byte(a)), parseJSON([]byte(b))
	switch {
	case x.Get("Statement") != nil:
		return value.Same(normalPolicy(x, ""), normalPolicy(y, ""))
	case name == "container_definitions": // ECS sorts lists and fills in defaults
		var c comparison
		c.values(x, y, place{})
		return len(c.differences) == 0
	}
	return value.Same(x, y)
}

var accountRoot = regexp.MustCompile(`^arn:[\w-]+:iam::(\d{12}):root$`)

// normalPolicy gives all spellings of an IAM policy one form. key names v in its parent.
func normalPolicy(v *value.Value, key string) *value.Value {
	switch v.Kind {
	case value.Map:
		entries := map[string]*value.Value{}
		for name, item := range v.All() {
			if item.Kind != value.Null && (!item.Empty() || name != "Sid" && name != "Id" && name != "Condition") {
				entries[name] = normalPolicy(item, name)
			}
		}
		if everyone := entries["AWS"]; len(entries) == 1 && everyone != nil && everyone.Text == "*" {
			return everyone
		}
		return value.NewMap(entries)
	case value.List:
		items := make([]*value.Value, len(v.Items))
		for i, item := range v.Items {
			items[i] = normalPolicy(item, key)
		}
		slices.SortFunc(items, func(a, b *value.Value) int { return strings.Compare(a.String(), b.String()) })
		if items = slices.CompactFunc(items, value.Same); len(items) == 1 {
			return items[0]
		}
		return value.NewList(items...)
	}
	if key == "AWS" {
		return value.Str(accountRoot.ReplaceAllString(v.Text, "$1"))
	}
	return value.Str(v.Text)
}
