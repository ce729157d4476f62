Version: 1
Draft: true
ResourceType: {From: aws_guardduty_detector, To: AWS::GuardDuty::Detector}
Properties:
  datasources:
    To: DataSources
    Type: Map
    Schema:
      kubernetes:
        To: Kubernetes
        Type: Map
        Schema:
          audit_logs:
            To: AuditLogs
            Type: Map
            Schema:
              enable: Enable
      s3_logs:
        To: S3Logs
        Type: Map
        Schema:
          enable: Enable
  enable: Enable
  finding_publishing_frequency: FindingPublishingFrequency
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: datasources.malware_protection
