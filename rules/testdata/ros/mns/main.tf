resource "alicloud_mns_queue" "old" {
  name                     = "jobs"
  delay_seconds            = 5
  maximum_message_size     = 2048
  message_retention_period = 600
  polling_wait_seconds     = 10
  visibility_timeout       = 60
}

resource "alicloud_message_service_queue" "new" {
  queue_name               = "mail"
  delay_seconds            = 5
  maximum_message_size     = 2048
  message_retention_period = 600
  polling_wait_seconds     = 10
  visibility_timeout       = 60
  logging_enabled          = true
}

resource "alicloud_mns_topic" "news" {
  name                 = "news"
  maximum_message_size = 2048
  logging_enabled      = true
}

resource "alicloud_event_bridge_rule" "uploads" {
  event_bus_name = "default"
  rule_name      = "uploads"
  description    = "Uploads"
  status         = "ENABLE"
  filter_pattern = jsonencode({ source = ["acs.oss"] })
  targets {
    target_id           = "jobs"
    type                = "acs.mns.queue"
    endpoint            = "acs:mns:cn-hangzhou:1234567890123456:queues/jobs"
    push_retry_strategy = "BACKOFF_RETRY"
    param_list {
      resource_key = "queue"
      form         = "CONSTANT"
      value        = alicloud_mns_queue.old.name
    }
    param_list {
      resource_key = "Body"
      form         = "ORIGINAL"
      value        = "not sent"
      template     = "not sent"
    }
    param_list {
      resource_key = "IsBase64Encode"
      form         = "TEMPLATE"
      value        = "{}"
      template     = "false"
    }
  }
}
