package settings

import (
	"strings"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/limits"
)

func TestLoad(t *testing.T) {
	for name, value := range map[string]string{
		"STACKFERRY_NATS_URL": "", "STACKFERRY_SLOTS": "", "STACKFERRY_ACK_WAIT": "5s", "STACKFERRY_MAX_NESTING": "7",
		"NATS_URL": "another program's", "MAX_INSTANCES": "another program's",
	} {
		t.Setenv(name, value)
	}
	want := limits.Default()
	want.Nesting = 7
	if s, err := Load(); err != nil || !s.Embedded() || s.AckWait != 5*time.Second || s.Limits != want {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestBadSettingIsNamed(t *testing.T) {
	for name, value := range map[string]string{
		"ACK_WAIT": "30", "MAX_FILE_BYTES": "-1", "LOG_LEVEL": "loud", "S3_PATH_STYLE": "maybe", "S3_ENDPOINT": "host:9000",
		"NATS_PASSWORD": "s3cret", "NATS_CA": "missing.pem", "NATS_CERT": "settings.go", "NATS_CREDS": "missing.creds", "NATS_REPLICAS": "6",
		"LISTEN": "8080", "RETENTION": "1h",
		"ALLOW_ENGINES": "sh", "ALLOW_REPOS": "example.com", "GIT_TOKEN": "s3cret", "NATS_URL": "nats://user:s3cret@host.invalid",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(prefix+"CACHE_DIR", "")
			t.Setenv(prefix+name, value)
			if _, err := Load(); err == nil || !strings.Contains(err.Error(), prefix+name) || strings.Contains(err.Error(), "s3cret") {
				t.Errorf("got %v", err)
			}
		})
	}
}
