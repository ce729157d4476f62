resource "aws_wafv2_regex_pattern_set" "it" {
  name        = local.name # needed
  scope       = "REGIONAL"
  description = "Robots"
  tags        = local.tags
  regular_expression {
    regex_string = "bot$"
  }
  regular_expression {
    regex_string = "^crawl"
  }
}
