resource "alicloud_cms_alarm_contact" "ops" {
  alarm_contact_name     = "ops"
  describe               = "On call"
  channels_aliim         = "ops"
  channels_ding_web_hook = "https://example.com/hook"
  channels_mail          = "ops@example.com"
  channels_sms           = "10000000000"
}

resource "alicloud_cms_alarm_contact_group" "ops" {
  alarm_contact_group_name = "ops"
  contacts                 = [alicloud_cms_alarm_contact.ops.id]
  describe                 = "On call"
  enable_subscribed        = true
}

resource "alicloud_cms_alarm_contact_group" "least" {
  alarm_contact_group_name = "nobody"
}

resource "alicloud_cms_monitor_group" "web" {
  monitor_group_name = "web"
  contact_groups     = [alicloud_cms_alarm_contact_group.ops.id, "dev"]
}

resource "alicloud_cms_group_metric_rule" "cpu" {
  group_id               = alicloud_cms_monitor_group.web.id
  rule_id                = "web-cpu"
  group_metric_rule_name = "cpu"
  category               = "ecs"
  namespace              = "acs_ecs_dashboard"
  metric_name            = "cpu_total"
  dimensions             = jsonencode({ device = "/dev/vda1" })
  period                 = 60
  interval               = "60"
  silence_time           = 3600
  effective_interval     = "00:00-23:59"
  no_effective_interval  = "00:00-05:30"
  email_subject          = "CPU"
  webhook                = "https://example.com/hook"
  contact_groups         = "ops,dev"
  escalations {
    critical {
      comparison_operator = "GreaterThanThreshold"
      statistics          = "Average"
      threshold           = "95"
      times               = 3
    }
    warn {
      comparison_operator = "GreaterThanThreshold"
      statistics          = "Average"
      threshold           = "85"
      times               = 3
    }
    info {
      comparison_operator = "GreaterThanThreshold"
      statistics          = "Average"
      threshold           = "75"
      times               = 3
    }
  }
}

resource "alicloud_cms_alarm" "full" {
  name               = "cpu"
  project            = "acs_ecs_dashboard"
  metric             = "cpu_total"
  metric_dimensions  = "[{\"groupId\":\"${alicloud_cms_monitor_group.web.id}\"}]"
  contact_groups     = [alicloud_cms_alarm_contact_group.ops.id]
  webhook            = "https://example.com/hook"
  period             = 60
  silence_time       = 3600
  effective_interval = "06:00-20:00"
  tags               = { env = "prod" }
  escalations_critical {
    comparison_operator = ">="
    statistics          = "Maximum"
    threshold           = "95"
    times               = 1
  }
  escalations_warn {
    comparison_operator = "GreaterThanYesterday"
    statistics          = "Average"
    threshold           = "50"
    times               = 2
  }
  escalations_info {
    comparison_operator = "<"
    statistics          = "Minimum"
    threshold           = "1"
    times               = 5
  }
}

resource "alicloud_cms_alarm" "old" {
  name           = "memory"
  project        = "acs_ecs_dashboard"
  metric         = "memory_usedutilization"
  dimensions     = { instanceId = "i-1,i-2" }
  contact_groups = ["ops"]
  escalations_critical {
    threshold = "90"
  }
}

resource "alicloud_cms_alarm" "query" {
  name           = "query"
  project        = "acs_prometheus"
  metric         = "AliyunEcs_cpu_total"
  contact_groups = ["ops"]
  prometheus {
    prom_ql     = "AliyunEcs_cpu_total > 90"
    level       = "Warn"
    times       = 3
    annotations = { summary = "CPU" }
  }
}

resource "alicloud_cms_group_metric_rule" "zeros" {
  group_id               = alicloud_cms_monitor_group.web.id
  rule_id                = "web-load"
  group_metric_rule_name = "load"
  category               = "ecs"
  namespace              = "acs_ecs_dashboard"
  metric_name            = "load_5m"
  period                 = 0
  silence_time           = 0
  escalations {
    warn {
      comparison_operator = "GreaterThanThreshold"
      statistics          = "Average"
      threshold           = "8"
      times               = 3
    }
  }
}
