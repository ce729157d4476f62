resource "alicloud_datahub_project" "main" {
  name    = "streams"
  comment = "Streams"
}

resource "alicloud_datahub_topic" "clicks" {
  project_name  = alicloud_datahub_project.main.name
  name          = "clicks"
  comment       = "Clicks"
  life_cycle    = 7
  shard_count   = 2
  record_type   = "TUPLE"
  record_schema = { page = "STRING", at = "TIMESTAMP" }
}

resource "alicloud_datahub_topic" "raw" {
  project_name = alicloud_datahub_project.main.id
  name         = "raw"
  record_type  = "BLOB"
}

resource "alicloud_datahub_project" "capitals" {
  name = "WebLogs"
}

resource "alicloud_datahub_topic" "no_schema" {
  project_name = alicloud_datahub_project.capitals.name
  name         = "lines"
}
