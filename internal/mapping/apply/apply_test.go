package apply

import (
	"errors"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	noType  = "Version: 1\nResourceType: {From: aws_thing}\n"
	refused = "error unsupported-resource : "
)

func wanting(names ...string) func(*graph.Resource) {
	return func(r *graph.Resource) { r.Wanted = names }
}

func TestKeysOfARule(t *testing.T) {
	run(t, []example{{
		name: "Constants yield to what is configured",
		rule: "Properties: {a: A}\nConstants: {A: 0, B: {C: true}}",
		args: "a = 1",
		want: []string{`Thing {"A" = 1, "B" = {"C" = true}}`},
	}, {
		name: "Set and Let",
		rule: "Let: {name: '\"${self.a}-${region}\"', unused: self.b, loop: loop}\nSet: {A: name, B: loop}",
		args: "a = env, b = 1",
		want: []string{
			`Thing {"A" = concat(var.env, "-", region), "B" = (untranslatable)}`,
			"opaque : the rule's loop refers to itself",
			"error unsupported-argument b" + noPlace,
		},
	}, {
		name: "Beside and Identity",
		rule: "Beside: {DeletionPolicy: '\"Retain\"'}\nProperties: {a: A}\nIdentity: self.a",
		args: "a = 1",
		want: []string{`Thing {"A" = 1}`, `beside {"DeletionPolicy" = "Retain"}`, "identity 1"},
	}, {
		name: "ForEach",
		rule: "ForEach: self.a\nSet: {Key: each.key, Value: each.value}",
		args: "a = { x = 1, y = 2 }",
		want: []string{`Thing {"Key" = "x", "Value" = 1}`, `[y] Thing {"Key" = "y", "Value" = 2}`},
	}, {
		name: "ForEach of nothing",
		rule: "ForEach: self.a",
		want: []string{refused + "its arguments give no Thing at all; remove it, or leave it in Terraform"},
	}, {
		name: "Resources and After",
		rule: `
After: [Rule, Never]
Resources:
  Rule: {Type: R, ForEach: self.a, When: each.value > 1, Set: {N: each.value}, After: Log}
  Log: {Type: L, Constants: {C: 1}, Set: {Of: ref()}}
  Never: {Type: N, When: given(self.b)}`,
		args: "a = [1, 2, 3]",
		want: []string{
			"Thing {}", "after Rule[1], Rule[2]",
			`Log L {"C" = 1, "Of" = aws_thing.a}`,
			`Rule[1] R {"N" = 2}`, "after Log",
			`Rule[2] R {"N" = 3}`, "after Log",
		},
	}, {
		name: "Checks do not count as reading",
		rule: "Checks: [{When: self.a == 1, Error: wrong, Argument: a}, {When: self.a == 2, Error: quiet}, {When: 'true', Warning: mind}]",
		args: "a = 1",
		want: []string{"Thing {}", "error unsupported-argument a" + noPlace, "error rule-check a: wrong", "warning rule-check : mind"},
	}, {
		name: "a check that cannot be decided",
		rule: `Checks: {When: 'unsupported("it is unknown")', Warning: mind}`,
		want: []string{"Thing {}", "warning rule-check : this may apply, as it is unknown: mind"},
	}, {
		name: "Unsupported",
		rule: noType + "Unsupported: there is no such service.\nDraft: true",
		want: []string{refused + "not converted: there is no such service. Leave it in Terraform"},
	}, {
		name: "Draft",
		rule: "Draft: true",
		want: []string{
			"Thing {}",
			"warning draft-rule : the rule for aws_thing was drafted from names and nobody has reviewed it; check units, spellings and defaults in the template",
		},
	}, {
		name: "rostran's format",
		rule: "Version: '2020-06-01'\nResourceType: {From: aws_thing, To: Thing}\nProperties: {a: {Ignore: true}}",
		args: "a = 1",
		want: []string{
			"Thing {}",
			"error unsupported-argument a: not carried over: the rule ignores it",
			"warning rostran-rule : f.yaml is in rostran's format, which cannot write Terraform's defaults out; check the arguments that are not set",
		},
	}})
}

func TestCases(t *testing.T) {
	const cases = "Cases: [{When: self.a == 1, To: One}, {When: self.b == \"dev\", To: Two, Constants: {C: 2}}]\nConstants: {C: 0, D: 0}"
	run(t, []example{{
		name: "only the chosen When reads",
		rule: cases,
		args: "a = 2, b = env",
		want: []string{
			`Two {"C" = 2, "D" = 0}`,
			"error unsupported-argument a: not carried over: the rule has no place for it in Two",
			"inlined var.env",
		},
	}, {
		name: "none holds",
		rule: cases,
		want: []string{`Thing {"C" = 0, "D" = 0}`},
	}, {
		name: "none holds and the rule has no type",
		rule: noType + cases,
		want: []string{refused + "not converted: the rule has no case for these arguments. Leave it in Terraform"},
	}, {
		name: "one cannot be decided",
		rule: `Cases: [{When: 'unsupported("it is unknown")', To: One}, {When: 'true', To: Two}]`,
		want: []string{
			"error untranslatable : not carried over: it is unknown. Write the value out in the source, or leave the resource in Terraform",
		},
	}})
}

func TestAttributes(t *testing.T) {
	run(t, []example{{
		name:   "To and Handler",
		rule:   "Attributes: {a: A, b: {To: [B]}, c: {To: [C, D], Handler: colon_join}, d: L.0, unwanted: U}",
		adjust: wanting("a", "b", "c", "d", "unknown"),
		want: []string{
			"Thing {}",
			`exports {"a" = aws_thing.a.A, "b" = [aws_thing.a.B], "c" = concat(aws_thing.a.C, ":", aws_thing.a.D), "d" = select(0, aws_thing.a.L)}`,
		},
	}, {
		name:   "Value, Detached and Default",
		rule:   "Properties: {a: A, b: {Default: 7}}\nAttributes: {id: {Value: ref(), Detached: self.a}, arn: {To: Arn, Detached: 'null'}}",
		args:   `a = "name"`,
		adjust: wanting("b", "id"),
		want:   []string{`Thing {"A" = "name"}`, `exports {"b" = 7, "id" = aws_thing.a}`, `detached {"id" = "name"}`},
	}})
}

func TestFold(t *testing.T) {
	const folds = noType + `
Properties: {a: A}
Fold:
  - {Into: self.hosts, Type: aws_host, Set: {At: each.key}}
  - {Into: self.name, Type: aws_other, When: given(self.name), Identity: upper(each.value), Constants: {C: 1}}`
	run(t, []example{{
		name: "each way, with each host",
		rule: folds,
		args: `a = 1, hosts = [id, "by-name"], name = "n"`,
		want: []string{
			`patch 0 of aws_host "aws_host.h" or aws_host.h.id: {"A" = 1, "At" = 0}`,
			`patch 0 of aws_host "" or "by-name": {"A" = 1, "At" = 1}`,
			`patch 1 of aws_other "" or "N": {"A" = 1, "C" = 1}`,
		},
	}, {
		name: "no host",
		rule: noType + "Fold: {Into: '[]', Type: aws_host}",
		want: []string{refused + "it names no resource to become part of; remove it, or leave it in Terraform"},
	}})
}

func TestLiveValues(t *testing.T) {
	// A queue's name and whether it is FIFO cannot change, and its delay can. Its URL names it in an import.
	const queue = `
Version: 1
ResourceType: {From: aws_sqs_queue, To: AWS::SQS::Queue}
Properties:
  name: QueueName
  name_prefix: {To: QueueName, Value: unique_name(value)}
  fifo_queue: FifoQueue
  delay_seconds: DelaySeconds
Attributes:
  id: {Value: ref()}
`
	live := func(state string, drifts ...graph.Drift) func(*graph.Resource) {
		return func(r *graph.Resource) {
			r.Type = "aws_sqs_queue"
			r.Live = object(state)
			r.Drifts = drifts
		}
	}
	drift := func(kind graph.DriftKind, name string, v *value.Value) graph.Drift {
		return graph.Drift{Steps: []string{name}, Path: name, Kind: kind, Value: v}
	}
	const pinned = "info live-value : the template has the live values of name, which the source does not set"
	run(t, []example{{
		name:   "what would replace the resource is pinned",
		rule:   queue,
		adjust: live(`id = "url"`, drift(graph.Unset, "fifo_queue", value.False), drift(graph.Computed, "name", value.Str("made-up"))),
		want:   []string{`AWS::SQS::Queue {"QueueName" = "made-up"}`, `identifier {"" = "url", "QueueUrl" = "url"}`, pinned},
	}, {
		name:   "a generated name gives way",
		rule:   queue,
		args:   `name_prefix = "app-"`,
		adjust: live(`name = "app-123", name_prefix = "app-"`, drift(graph.Computed, "name", value.Str("app-123"))),
		want:   []string{`AWS::SQS::Queue {"QueueName" = "app-123"}`, "identifier {}", pinned},
	}, {
		name:   "drift that would replace it",
		rule:   queue,
		args:   `name = "new", delay_seconds = 1`,
		adjust: live(`name = "old", delay_seconds = 2`, drift(graph.Changed, "name", value.Str("old")), drift(graph.Changed, "delay_seconds", value.Int(2))),
		want: []string{
			`AWS::SQS::Queue {"DelaySeconds" = 2, "QueueName" = "old"}`,
			"identifier {}",
			"error would-replace name: its live value is not the one in the source, and a change of QueueName replaces the resource; write the live value into the source",
			"warning live-value delay_seconds: the template has the live value (2), which is not the one in the source; write it into the source, or a conversion without --import undoes it",
		},
	}, {
		name:   "Identifier sees live values and inlines nothing",
		rule:   queue + `Identifier: {QueueUrl: '"${live.url}/${properties.QueueName}"'}`,
		args:   "name = env",
		adjust: live(`name = "dev", url = "host"`),
		want:   []string{`AWS::SQS::Queue {"QueueName" = var.env}`, `identifier {"QueueUrl" = "host/dev"}`},
	}})
}

func TestResourcesThatNoRuleConverts(t *testing.T) {
	expectUnit(t, thing(""), oneRule{}, []string{
		refused + "there is no rule for aws_thing; leave it in Terraform, or write one and pass --rules",
	})

	elsewhere := thing("")
	elsewhere.Placement.Provider = "other"
	expectUnit(t, elsewhere, parse(t, ""), []string{
		refused + "no stack service manages resources of the other provider; leave this one in Terraform",
	})

	external := thing("a = 1")
	external.Role = graph.External
	expectUnit(t, external, parse(t, ""), nil)
}

func TestErrorsOfAWholeShard(t *testing.T) {
	shard := []*graph.Resource{thing("")}
	faulty := errors.New("faulty")
	if _, err := Shard(shard, oneRule{err: faulty}, limits.Default()); !errors.Is(err, faulty) {
		t.Errorf("a faulty rule gives %v", err)
	}
	tight := limits.Default()
	tight.EvalSteps = 10
	_, err := Shard(shard, parse(t, "Set: {A: '[for i in range(100) : i]'}"), tight)
	if _, ok := errors.AsType[*limits.Error](err); !ok {
		t.Errorf("a rule past a limit gives %v", err)
	}
}
