AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  GuarddutyDetectorMainXAEBXKGCBZ:
    Type: AWS::GuardDuty::Detector
    Properties:
      Enable: true
      Features:
        - AdditionalConfiguration:
            - Name: EKS_ADDON_MANAGEMENT
              Status: ENABLED
          Name: RUNTIME_MONITORING
          Status: ENABLED
        - Name: S3_DATA_EVENTS
          Status: DISABLED
  GuarddutyDetectorOlderJCIQVAVVKH:
    Type: AWS::GuardDuty::Detector
    Properties:
      DataSources:
        Kubernetes:
          AuditLogs:
            Enable: false
        MalwareProtection:
          ScanEc2InstanceWithFindings:
            EbsVolumes: true
        S3Logs:
          Enable: true
      Enable: false
      FindingPublishingFrequency: ONE_HOUR
      Tags:
        - Key: team
          Value: platform
  GuarddutyFilterLowNSVEQQRESH:
    Type: AWS::GuardDuty::Filter
    Properties:
      Action: ARCHIVE
      Description: Low severity
      DetectorId:
        Ref: GuarddutyDetectorMainXAEBXKGCBZ
      FindingCriteria:
        Criterion:
          region:
            Equals:
              - us-east-1
          severity:
            GreaterThanOrEqual: 1
            LessThan: 4
      Name: low
      Rank: 1
      Tags:
        - Key: team
          Value: platform
  GuarddutyIpsetGoodKXRGKCIBSV:
    Type: AWS::GuardDuty::IPSet
    Properties:
      Activate: false
      DetectorId:
        Ref: GuarddutyDetectorMainXAEBXKGCBZ
      Format: TXT
      Location: https://s3.amazonaws.com/example-lists/good.txt
      Name: good
      Tags:
        - Key: team
          Value: platform
  GuarddutyPublishingDestinationBucketTWECUVMPMW:
    Type: AWS::GuardDuty::PublishingDestination
    Properties:
      DestinationProperties:
        DestinationArn: arn:aws:s3:::example-findings
        KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      DestinationType: S3
      DetectorId:
        Ref: GuarddutyDetectorMainXAEBXKGCBZ
      Tags:
        - Key: team
          Value: platform
  GuarddutyThreatintelsetBadFYXCOPVFGT:
    Type: AWS::GuardDuty::ThreatIntelSet
    Properties:
      Activate: true
      DetectorId:
        Ref: GuarddutyDetectorMainXAEBXKGCBZ
      Format: TXT
      Location: https://s3.amazonaws.com/example-lists/bad.txt
      Name: bad
      Tags:
        - Key: team
          Value: platform
