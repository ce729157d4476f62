ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CloudConnectNetworkAttachmentOfficeBBFMRTJSSL:
    Type: ALIYUN::SAG::SmartAccessGatewayBinding
    Properties:
      CcnId:
        Fn::GetAtt:
          - CloudConnectNetworkBranchesUGKKUCINSV
          - CcnId
      SmartAGId: sag-1
  CloudConnectNetworkBranchesUGKKUCINSV:
    Type: ALIYUN::SAG::CloudConnectNetwork
    Properties:
      Description: Branch offices
      IsDefault: false
      Name: branches
  CloudConnectNetworkGrantHubEYWAWQJJFR:
    Type: ALIYUN::SAG::GrantCcnToCen
    Properties:
      CcnInstanceId:
        Fn::GetAtt:
          - CloudConnectNetworkBranchesUGKKUCINSV
          - CcnId
      CenInstanceId: cen-1
      CenUid: "1234567890123456"
  SagAclOfficeFLYMJGBQMX:
    Type: ALIYUN::SAG::ACL
    Properties:
      Name: office
  SagQosVoiceLCXHYRBQOU:
    Type: ALIYUN::SAG::Qos
    Properties:
      QosName: voice
