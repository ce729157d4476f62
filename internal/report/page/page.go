// Package page writes report.html: one file that needs no other and makes no request.
//
// Users' text reaches the file only as JSON with its angle brackets escaped, and
// the scripts put it only into text nodes. Each stack has a JSON element of its
// own, which the browser parses when the stack is opened.
package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/stackferry/stackferry/internal/report"
)

var (
	//go:embed page.css
	style string
	//go:embed widgets.js
	widgetsScript string
	//go:embed graph.js
	graphScript string
	//go:embed stack.js
	stackScript string
	//go:embed estate.js
	estateScript string
)

// head takes the digests of the script and the style, then the style.
const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; script-src '%s'; style-src '%s'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>stackferry report</title>
<style>%s</style>
<header><a href="#"><b>stackferry</b> report</a><a href="report.json">report.json</a></header>
<main><noscript>This page needs JavaScript. report.json, beside it, has all that it shows.</noscript></main>
`

// Render returns the page. The same report gives the same bytes.
func Render(r report.Report) ([]byte, error) {
	script := `"use strict";` + "\n" + widgetsScript + graphScript + stackScript + estateScript
	var out bytes.Buffer
	fmt.Fprintf(&out, head, digest(script), digest(style), style)
	if err := embedJSON(&out, "estate", survey(r)); err != nil {
		return nil, err
	}
	room := share(r.Stacks)
	for i, s := range r.Stacks {
		id := fmt.Sprintf("stack-%d", i)
		if err := embedJSON(&out, id, describe(s, room)); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(&out, "<script>%s</script>\n</html>\n", script)
	return out.Bytes(), nil
}

// embedJSON relies on the encoder's escaping of "<": no value can end the element.
func embedJSON(out *bytes.Buffer, id string, value any) error {
	fmt.Fprintf(out, `<script type="application/json" id="%s">`, id)
	err := json.NewEncoder(out).Encode(value)
	out.WriteString("</script>\n")
	return err
}

// digest is how the Content-Security-Policy names the one script, and the one style, that it allows.
func digest(text string) string {
	// A checkout may have CRLF, which browsers turn into LF before they hash.
	sum := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
