package record

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/oracle"
)

func TestARequestIsDecodedInEachProtocol(t *testing.T) {
	for name, c := range map[string]struct {
		method, target, body string
		headers              map[string]string
		want                 oracle.Request
	}{
		"query": {
			method:  http.MethodPost,
			target:  "/",
			body:    "Action=CreateVolume&Version=1&Size=8&ClientToken=x&Tag.1.Key=team&Tag.1.Value=web",
			headers: map[string]string{"Content-Type": "application/x-www-form-urlencoded"},
			want:    oracle.Request{Call: "CreateVolume", Parameters: []string{"Size=8", "Tag.team=web"}},
		},
		"JSON": {
			method:  http.MethodPost,
			target:  "/",
			body:    `{"QueueName": "jobs", "Attributes": {"DelaySeconds": "5"}}`,
			headers: map[string]string{"X-Amz-Target": "AmazonSQS.CreateQueue"},
			want:    oracle.Request{Call: "CreateQueue", Parameters: []string{"Attributes.DelaySeconds=5", "QueueName=jobs"}},
		},
		"CBOR": {
			method:  http.MethodPost,
			target:  "/service/Metrics/operation/PutMetricAlarm",
			body:    "\xa1\x66Period\x18\x3c",
			headers: map[string]string{"Content-Type": "application/cbor"},
			want:    oracle.Request{Call: "PutMetricAlarm", Parameters: []string{"Period=60"}},
		},
		"REST": {
			method:  http.MethodPut,
			target:  "/logs/a%2Fb?x-id=Put",
			body:    "<Versioning><Status>Enabled</Status></Versioning>",
			headers: map[string]string{"X-Amz-Acl": "private", "X-Amz-Date": "today"},
			want:    oracle.Request{Call: "Put", Path: []string{"logs", "a/b"}, Parameters: []string{"acl=private", "Status=Enabled"}},
		},
	} {
		req := httptest.NewRequestWithContext(t.Context(), c.method, c.target, nil)
		for header, text := range c.headers {
			req.Header.Set(header, text)
		}
		got, changes := decode(req, []byte(c.body))
		if diff := cmp.Diff(c.want, got); diff != "" || !changes {
			t.Errorf("%s: changes is %v (-want +got)\n%s", name, changes, diff)
		}
	}
}

func TestTheRecorderKeepsOnlyWhatASubjectChanges(t *testing.T) {
	emulator := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if body, _ := io.ReadAll(req.Body); strings.Contains(string(body), "Unknown") {
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
	defer emulator.Close()
	address, err := url.Parse(emulator.URL)
	if err != nil {
		t.Fatal(err)
	}
	r := &recorder{emulator: address, requests: map[string][]oracle.Request{}}
	send := func(key, action string) int {
		req := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader("Action="+action))
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		req.Header.Set("User-Agent", "sdk variant-t1/1")
		req.Header.Set("Authorization", "AWS4 Credential="+key+"/today")
		answer := httptest.NewRecorder()
		r.ServeHTTP(answer, req)
		return answer.Code
	}

	send("support", "CreateVpc")
	send(subjectKey, "CreateSubnet")
	send(subjectKey, "DescribeSubnets")
	send(subjectKey, "Unknown")
	if status := send(subjectKey, "Unknown"); status != http.StatusBadRequest {
		t.Errorf("a call that the emulator lacks is answered with %d, which the provider would retry", status)
	}
	want := []oracle.Request{{Call: "CreateSubnet"}, {Call: "Unknown", Status: http.StatusBadRequest}}
	if diff := cmp.Diff(want, r.requests["t1"]); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestAnIDIsMaskedAlikeEverywhereUnlessTheSourceHasIt(t *testing.T) {
	v := oracle.Variant{
		Subject:  []string{`ami = "ami-12345678"`},
		Requests: []oracle.Request{{Parameters: []string{"InstanceId=i-9f8e7d6c"}}},
		State:    map[string]any{"id": "i-9f8e7d6c", "image_id": "ami-12345678", "started": "2031-02-03T04:05:06Z"},
	}
	if err := mask(&v); err != nil {
		t.Fatal(err)
	}
	want := map[string]any{"id": "i-a0000001", "image_id": "ami-12345678", "started": "2000-01-01T00:00:00Z"}
	if diff := cmp.Diff(want, v.State); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if got := v.Requests[0].Parameters[0]; got != "InstanceId=i-a0000001" {
		t.Errorf("the request has %s", got)
	}
}
