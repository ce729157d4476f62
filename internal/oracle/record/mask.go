package record

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/oracle"
)

var (
	// generated matches what may be made up anew in each run: a UUID, or a run of letters and digits.
	generated = regexp.MustCompile(`[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|\b[0-9A-Za-z]{8,}\b`)
	moment    = regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?`)
	// loopback matches the addresses of the recorder and the emulator, whose ports differ from run to run.
	loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)
	// identifying matches the attributes of a state, as JSON, whose values the cloud makes up.
	identifying = regexp.MustCompile(`"[^"]*(id|arn|etag|url|uri|name|identifier)":"([^"]*)"`)
)

// mask replaces the ids and times in a variant's results, so that recording it again changes
// little. One id is replaced alike everywhere, and what the source spells out stays.
func mask(v *oracle.Variant) error {
	source := strings.ToLower(v.Source())
	states, err := json.Marshal([]any{v.Others, v.State})
	if err != nil {
		return err
	}
	masks := map[string]string{}
	for _, attribute := range identifying.FindAllStringSubmatch(string(states), -1) {
		for _, word := range generated.FindAllString(attribute[2], -1) {
			random := strings.ContainsFunc(word, unicode.IsDigit) && word != oracle.Account
			if random && masks[word] == "" && !strings.Contains(source, strings.ToLower(word)) {
				masks[word] = maskFor(word, len(masks)+1)
			}
		}
	}

	text, err := json.Marshal(v)
	if err != nil {
		return err
	}
	masked := generated.ReplaceAllStringFunc(string(text), func(word string) string {
		if masks[word] != "" {
			return masks[word]
		}
		return word
	})
	masked = moment.ReplaceAllStringFunc(masked, func(time string) string {
		if strings.Contains(source, strings.ToLower(time)) {
			return time
		}
		return "2000-01-01T00:00:00"
	})
	masked = loopback.ReplaceAllString(masked, "emulator")
	decoder := json.NewDecoder(strings.NewReader(masked))
	decoder.UseNumber()
	*v = oracle.Variant{}
	return decoder.Decode(v)
}

// maskFor returns a numbered word that is as long as the one that it replaces, and is no number.
func maskFor(word string, number int) string { return fmt.Sprintf("a%0*d", len(word)-1, number) }
