Version: 1
Draft: true
ResourceType: {From: aws_backup_report_plan, To: AWS::Backup::ReportPlan}
Properties:
  description: ReportPlanDescription
  name: ReportPlanName
  report_delivery_channel:
    To: ReportDeliveryChannel
    Type: Map
    Schema:
      formats: Formats
      s3_bucket_name: S3BucketName
      s3_key_prefix: S3KeyPrefix
  report_setting:
    To: ReportSetting
    Type: Map
    Schema:
      accounts: Accounts
      framework_arns: FrameworkArns
      organization_units: OrganizationUnits
      regions: Regions
      report_template: ReportTemplate
  tags: {To: ReportPlanTags, Handler: tags_dict_to_list}
Attributes:
  arn: ReportPlanArn
  id: {Value: 'self.name'}
# Unmapped: report_setting.number_of_frameworks
