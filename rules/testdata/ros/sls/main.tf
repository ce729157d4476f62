resource "alicloud_log_project" "new" {
  project_name      = "example-logs"
  description       = "Logs"
  resource_group_id = "rg-1"
  tags              = { env = "prod" }
}

resource "alicloud_log_project" "old" {
  name = "example-older"
}

resource "alicloud_log_store" "full" {
  project_name          = alicloud_log_project.new.project_name
  logstore_name         = "app"
  shard_count           = 3
  append_meta           = false
  auto_split            = true
  max_split_shard_count = 60
  enable_web_tracking   = true
  mode                  = "standard"
  retention_period      = 3650
  encrypt_conf {
    enable       = true
    encrypt_type = "default"
    user_cmk_info {
      arn        = "acs:ram::1234567890123456:role/logs"
      cmk_key_id = "key-1"
      region_id  = "cn-hangzhou"
    }
  }
}

resource "alicloud_log_store" "old" {
  project = alicloud_log_project.old.project_name
  name    = "app"
}

resource "alicloud_log_store_index" "full" {
  project    = alicloud_log_project.new.name
  logstore   = alicloud_log_store.full.name
  log_reduce = true
  full_text {
    case_sensitive  = true
    include_chinese = true
    token           = " ,"
  }
  field_search {
    name             = "body"
    alias            = "b"
    type             = "json"
    token            = " ,"
    case_sensitive   = true
    include_chinese  = true
    enable_analytics = false
    json_keys {
      name      = "path"
      alias     = "p"
      type      = "text"
      doc_value = false
    }
    json_keys {
      name = "size"
    }
  }
}

resource "alicloud_log_store_index" "fields" {
  project  = alicloud_log_project.old.name
  logstore = alicloud_log_store.old.name
  field_search {
    name = "status"
  }
}

resource "alicloud_log_machine_group" "web" {
  project       = alicloud_log_project.new.id
  name          = "web"
  identify_type = "userdefined"
  identify_list = ["web"]
  topic         = "web"
}

resource "alicloud_logtail_config" "app" {
  project      = alicloud_log_project.new.id
  logstore     = alicloud_log_store.full.logstore_name
  name         = "app"
  input_type   = "file"
  output_type  = "LogService"
  log_sample   = "started"
  input_detail = jsonencode({ logPath = "/var/log/app", filePattern = "*.log", logType = "common_reg_log", filterKey = [] })
}

resource "alicloud_logtail_attachment" "app" {
  project             = alicloud_log_project.new.id
  logtail_config_name = alicloud_logtail_config.app.name
  machine_group_name  = alicloud_log_machine_group.web.name
}

resource "alicloud_actiontrail_trail" "new" {
  trail_name         = "audit-all"
  event_rw           = "Write"
  oss_bucket_name    = "example-audit"
  oss_key_prefix     = "trails"
  oss_write_role_arn = "acs:ram::1234567890123456:role/trail"
  sls_project_arn    = "acs:log:cn-hangzhou:1234567890123456:project/example-logs"
  sls_write_role_arn = "acs:ram::1234567890123456:role/trail"
  status             = "Disable"
}

resource "alicloud_actiontrail_trail" "old" {
  name            = "audit-old"
  role_name       = "trail"
  oss_bucket_name = "example-audit"
}

output "log_store_full_id" { value = alicloud_log_store.full.id }

resource "alicloud_log_store" "zeros" {
  project_name          = alicloud_log_project.new.project_name
  logstore_name         = "zeros"
  retention_period      = 0
  hot_ttl               = 0
  infrequent_access_ttl = 0
}

resource "alicloud_logtail_config" "columns" {
  project     = alicloud_log_project.new.id
  logstore    = alicloud_log_store.full.logstore_name
  name        = "columns"
  input_type  = "file"
  output_type = "LogService"
  input_detail = jsonencode({
    logType     = "delimiter_log"
    logPath     = "/var/log/${alicloud_log_project.new.id}"
    filePattern = "*.csv"
    separator   = ","
    key         = ["time", "text"]
    maxDepth    = 0
    regex       = "not for this kind"
  })
}

resource "alicloud_logtail_config" "stdout" {
  project      = alicloud_log_project.new.id
  logstore     = alicloud_log_store.full.logstore_name
  name         = "stdout"
  input_type   = "plugin"
  output_type  = "LogService"
  input_detail = jsonencode({ plugin = { inputs = [{ type = "service_docker_stdout", detail = {} }] } })
}
