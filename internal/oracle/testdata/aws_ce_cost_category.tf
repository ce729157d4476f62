resource "aws_ce_cost_category" "it" {
  name          = local.name
  rule_version  = "CostCategoryExpression.v1"
  default_value = "other"
  tags          = local.tags
  rule {
    value = "live" # needed
    type  = "REGULAR"
    rule { # needed
      dimension { # needed
        key           = "LINKED_ACCOUNT" # needed
        values        = ["210987654321"] # needed
        match_options = ["EQUALS"]
      }
    }
  }
}

resource "aws_ce_cost_category" "it_nested" {
  name         = local.name
  rule_version = "CostCategoryExpression.v1"
  rule {
    value = "test" # needed
    rule { # needed
      or { # needed
        tags { # needed
          key    = "stage"   # needed
          values = ["trial"] # needed
        }
      }
      or { # needed
        cost_category { # needed
          key    = "team"  # needed
          values = ["lab"] # needed
        }
      }
    }
  }
  rule {
    type = "INHERITED_VALUE" # needed
    inherited_value { # needed
      dimension_name = "TAG"   # needed
      dimension_key  = "owner" # needed
    }
  }
}
