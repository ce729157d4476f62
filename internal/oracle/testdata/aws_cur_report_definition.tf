resource "aws_cur_report_definition" "it" {
  report_name                = local.name
  time_unit                  = "DAILY"
  format                     = "textORcsv"
  compression                = "GZIP"
  additional_schema_elements = ["RESOURCES"]
  additional_artifacts       = ["REDSHIFT"]
  s3_bucket                  = "costs"
  s3_prefix                  = "daily"
  s3_region                  = "eu-north-1"
  refresh_closed_reports     = true
  report_versioning          = "OVERWRITE_REPORT"
  tags                       = local.tags
}
