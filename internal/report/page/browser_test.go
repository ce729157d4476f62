package page

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/report"
)

// browser drives one tab of Chromium through the DevTools protocol, over pipes.
type browser struct {
	commands, replies *os.File
	reader            *bufio.Reader
	session, address  string
	id                int
	loaded            bool
	// faults lists exceptions, refusals by the page's policy, dialogs, and requests for anything but the page.
	faults []string
}

type object = map[string]any

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startBrowser(t *testing.T) *browser {
	t.Helper()
	program := testenv.Program(t, "chromium")
	// Chromium's children may still write here after it exits, which would fail t.TempDir.
	profile, err := os.MkdirTemp("", "chromium")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	cmd := exec.Command(program, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	in, commands, err := os.Pipe()
	check(t, err)
	replies, out, err := os.Pipe()
	check(t, err)
	cmd.ExtraFiles = []*os.File{in, out}
	check(t, cmd.Start())
	in.Close()
	out.Close()
	t.Cleanup(func() {
		commands.Close() // Chromium exits when its pipe closes.
		stuck := time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() })
		_ = cmd.Wait()
		stuck.Stop()
		replies.Close()
	})
	b := &browser{commands: commands, replies: replies, reader: bufio.NewReader(replies)}
	var tab struct{ TargetID, SessionID string }
	check(t, json.Unmarshal(b.call(t, "Target.createTarget", object{"url": "about:blank"}), &tab))
	check(t, json.Unmarshal(b.call(t, "Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}), &tab))
	b.session = tab.SessionID
	for _, domain := range []string{"Page", "Runtime", "Log", "Network"} {
		b.call(t, domain+".enable", object{})
	}
	return b
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

func (b *browser) receive(t *testing.T) message {
	t.Helper()
	check(t, b.replies.SetReadDeadline(time.Now().Add(2*time.Minute)))
	data, err := b.reader.ReadBytes(0)
	check(t, err)
	var m message
	check(t, json.Unmarshal(data[:len(data)-1], &m))
	switch m.Method {
	case "Page.loadEventFired":
		b.loaded = true
	case "Network.requestWillBeSent":
		var sent struct{ Request struct{ URL string } }
		if check(t, json.Unmarshal(m.Params, &sent)); sent.Request.URL != b.address {
			b.faults = append(b.faults, "request for "+sent.Request.URL)
		}
	case "Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening":
		b.faults = append(b.faults, string(m.Params))
	}
	return m
}

func (b *browser) call(t *testing.T, method string, params object) json.RawMessage {
	t.Helper()
	b.id++
	command := object{"id": b.id, "method": method, "params": params}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	data, err := json.Marshal(command)
	check(t, err)
	_, err = b.commands.Write(append(data, 0))
	check(t, err)
	for {
		if m := b.receive(t); m.ID == b.id {
			if m.Error != nil {
				t.Fatalf("%s: %s", method, m.Error)
			}
			return m.Result
		}
	}
}

// verbs is what the tests' scripts may use, to read the page and act as a person does.
const verbs = `
var all = (selector) => [...document.querySelectorAll(selector)];
var texts = (selector) => all(selector).map((node) => node.textContent).join("|");
var click = (selector) => all(selector)[0].dispatchEvent(new MouseEvent("click"));
var follow = (selector) => new Promise((done) => { addEventListener("hashchange", done, { once: true }); all(selector)[0].click(); });
var enter = (selector, value) => { const [node] = all(selector); node.value = value; for (const e of ["input", "change"]) node.dispatchEvent(new Event(e)); };
true`

// open shows a report from a file. The test fails if the page has any fault.
func (b *browser) open(t *testing.T, r report.Report) {
	t.Helper()
	data, err := Render(r)
	check(t, err)
	path := filepath.Join(t.TempDir(), report.PageName)
	check(t, os.WriteFile(path, data, 0o600))
	b.address, b.loaded, b.faults = (&url.URL{Scheme: "file", Path: path}).String(), false, nil
	b.call(t, "Page.navigate", object{"url": b.address})
	for !b.loaded {
		b.receive(t)
	}
	b.expect(t, verbs, true)
	t.Cleanup(func() {
		for _, fault := range b.faults {
			t.Error(fault)
		}
	})
}

// expect runs a script, and compares the value of its last statement.
func (b *browser) expect(t *testing.T, script string, want any) {
	t.Helper()
	var reply struct {
		Result           struct{ Value any }
		ExceptionDetails json.RawMessage
	}
	check(t, json.Unmarshal(b.call(t, "Runtime.evaluate", object{"expression": script, "replMode": true, "returnByValue": true}), &reply))
	if got := fmt.Sprint(reply.Result.Value); got != fmt.Sprint(want) {
		t.Errorf("%s\n got %s %s\nwant %v", script, got, reply.ExceptionDetails, want)
	}
}
