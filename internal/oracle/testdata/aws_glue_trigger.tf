resource "aws_glue_trigger" "it" {
  name              = local.name
  description       = "Starts the load"
  type              = "SCHEDULED"
  schedule          = "cron(0 2 * * ? *)" # needed
  workflow_name     = "nightly"
  start_on_creation = true
  tags              = local.tags
  actions {
    job_name               = "load" # needed
    arguments              = { "--mode" = "full" }
    timeout                = 30
    security_configuration = "sealed"
    notification_property {
      notify_delay_after = 15
    }
  }
}

resource "aws_glue_trigger" "it_after" {
  name = local.name
  type = "CONDITIONAL"
  actions {
    crawler_name = "lake" # needed
  }
  predicate { # needed
    logical = "ANY"
    conditions {
      job_name = "load"      # needed
      state    = "SUCCEEDED" # needed
    }
    conditions {
      crawler_name = "other"  # needed
      crawl_state  = "FAILED" # needed
    }
  }
}

resource "aws_glue_trigger" "it_event" {
  name = local.name
  type = "EVENT"
  actions {
    job_name = "load" # needed
  }
  event_batching_condition { # needed
    batch_size   = 10
    batch_window = 70
  }
}

resource "aws_glue_trigger" "it_on_demand" {
  name = local.name
  type = "ON_DEMAND"
  actions {
    job_name = "load" # needed
  }
}
