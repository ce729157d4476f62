resource "aws_rbin_rule" "it" {
  description   = "Keeps live snapshots"
  resource_type = "EBS_SNAPSHOT"
  tags          = local.tags
  retention_period {
    retention_period_unit  = "DAYS"
    retention_period_value = 21
  }
  resource_tags {
    resource_tag_key   = "Stage"
    resource_tag_value = "live"
  }
}

resource "aws_rbin_rule" "it_region" {
  resource_type = "EC2_IMAGE"
  retention_period {
    retention_period_unit  = "DAYS"
    retention_period_value = 21
  }
  exclude_resource_tags {
    resource_tag_key   = "Stage"
    resource_tag_value = "trial"
  }
  lock_configuration {
    unlock_delay {
      unlock_delay_unit  = "DAYS"
      unlock_delay_value = 14
    }
  }
}
