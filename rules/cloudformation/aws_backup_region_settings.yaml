Version: 1
ResourceType: {From: aws_backup_region_settings}
Unsupported: CloudFormation has no resource for the account's settings of AWS Backup
