Version: 1
ResourceType: {From: aws_guardduty_detector, To: AWS::GuardDuty::Detector}
Properties:
  enable: {To: Enable, Default: true}
  finding_publishing_frequency: FindingPublishingFrequency
  datasources:
    To: DataSources
    Type: Map
    Schema:
      s3_logs: {Type: Map, Schema: {enable: S3Logs.Enable}}
      kubernetes: {Type: Map, Schema: {audit_logs: {Type: Map, Schema: {enable: Kubernetes.AuditLogs.Enable}}}}
      malware_protection:
        Type: Map
        Schema:
          scan_ec2_instance_with_findings: {Type: Map, Schema: {ebs_volumes: {Type: Map, Schema: {enable: MalwareProtection.ScanEc2InstanceWithFindings.EbsVolumes}}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:guardduty:${region}:${account}:detector/${ref()}"'}
  account_id: {Value: account}
Checked: {Against: requests}
