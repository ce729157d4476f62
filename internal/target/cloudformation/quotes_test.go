package cloudformation

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
)

func TestWhichTextLosesItsQuotes(t *testing.T) {
	for _, text := range []string{"012345678912", "08", "-09", "1e3", "12E45", "1.5e3", "0o17", "-.5", "y", "N"} {
		if !losesQuotes(text) {
			t.Errorf("%q is not protected", text)
		}
	}
	// The packaging tool quotes some of these itself, and the others are text to every parser.
	for _, text := range []string{"", "123456789012", "017", "1.5", "yes", "no", "0x1F", "e3", "1e", "08-12", "0.0.0.0/0"} {
		if losesQuotes(text) {
			t.Errorf("%q is protected needlessly", text)
		}
	}
}

func TestQuotesAreKeptInOperandsThatTakeAFunction(t *testing.T) {
	kept := intrinsic.Field(0, ",", value.Str("08,"))
	joined := func(item *value.Value) *value.Value {
		return dialect.Function("Fn::Join", value.Str("n"), value.NewList(item, intrinsic.Ref("Y")))
	}
	if got := keepQuotes(joined(value.Str("08"))); !value.Same(got, joined(kept)) {
		t.Errorf("got %s", got)
	}
}
