Version: 1
ResourceType: {From: aws_db_instance_automated_backups_replication}
Unsupported: it is made in the destination region, while CloudFormation has it as the AutomaticBackupReplication properties of the source instance
