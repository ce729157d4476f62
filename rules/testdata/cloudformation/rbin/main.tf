resource "aws_rbin_rule" "tagged" {
  description   = "tagged"
  resource_type = "EBS_SNAPSHOT"
  retention_period {
    retention_period_unit  = "DAYS"
    retention_period_value = 7
  }
  resource_tags {
    resource_tag_key   = "stage"
    resource_tag_value = "test"
  }
  tags = { team = "web" }
}

resource "aws_rbin_rule" "rest" {
  resource_type = "EBS_SNAPSHOT"
  retention_period {
    retention_period_unit  = "DAYS"
    retention_period_value = 7
  }
  exclude_resource_tags {
    resource_tag_key   = "stage"
    resource_tag_value = "test"
  }
}

resource "aws_rbin_rule" "locked" {
  resource_type = "EBS_SNAPSHOT"
  retention_period {
    retention_period_unit  = "DAYS"
    retention_period_value = 7
  }
  lock_configuration {
    unlock_delay {
      unlock_delay_unit  = "DAYS"
      unlock_delay_value = 7
    }
  }
}
