AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  ListenerArn:
    Type: String
    Default: arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/shared/50dc6c495c0c9188/f2f7dc8efc522ab2
  TlsCertificateLoginCertificatesSha1Fingerprint:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.tls_certificate.login.certificates[*].sha1_fingerprint, for {url = https://login.shop.example}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoTlsCertificateLoginCertificatesSha1Fingerprint:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: TlsCertificateLoginCertificatesSha1Fingerprint
      - ""
Resources:
  AcmCertificateShopAAEQDUBITY:
    Type: AWS::CertificateManager::Certificate
    Properties:
      DomainName: shop.example
      DomainValidationOptions:
        - DomainName: shop.example
          HostedZoneId:
            Ref: Route53ZoneShopPKQCYFGPUM
        - DomainName: eu.api.shop.example
          HostedZoneId:
            Ref: Route53ZoneShopPKQCYFGPUM
      SubjectAlternativeNames:
        - "*.shop.example"
        - eu.api.shop.example
      ValidationMethod: DNS
  IamOpenidConnectProviderLoginXJRYGIZPNI:
    Type: AWS::IAM::OIDCProvider
    Properties:
      ClientIdList:
        - shop
      ThumbprintList:
        Fn::If:
          - NoTlsCertificateLoginCertificatesSha1Fingerprint
          - Ref: AWS::NoValue
          - Ref: TlsCertificateLoginCertificatesSha1Fingerprint
      Url: https://login.shop.example
  LbListenerRuleClosedAdminPHVWVZNKFF:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    Properties:
      Actions:
        - FixedResponseConfig:
            ContentType: text/plain
            StatusCode: "403"
          Type: fixed-response
      Conditions:
        - Field: path-pattern
          PathPatternConfig:
            Values:
              - /admin/*
      ListenerArn:
        Ref: ListenerArn
      Priority:
        Fn::GetAtt:
          - LbListenerRuleClosedAdminPriorityMMRRGLYLIT
          - Priority
  LbListenerRuleClosedAdminPriorityMMRRGLYLIT:
    Type: Custom::ListenerRulePriority
    DependsOn:
      - StackferryHelperPolicyCJNQKEZGJZ
    Properties:
      Above: 0
      Kind: priority
      ListenerArn:
        Ref: ListenerArn
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  LbListenerRuleClosedDebugLEZOJQHTJM:
    Type: AWS::ElasticLoadBalancingV2::ListenerRule
    DependsOn:
      - LbListenerRuleClosedAdminPHVWVZNKFF
      - LbListenerRuleClosedAdminPriorityMMRRGLYLIT
    Properties:
      Actions:
        - FixedResponseConfig:
            ContentType: text/plain
            StatusCode: "403"
          Type: fixed-response
      Conditions:
        - Field: path-pattern
          PathPatternConfig:
            Values:
              - /debug/*
      ListenerArn:
        Ref: ListenerArn
      Priority:
        Fn::GetAtt:
          - LbListenerRuleClosedDebugPriorityRZOQPPRZRA
          - Priority
  LbListenerRuleClosedDebugPriorityRZOQPPRZRA:
    Type: Custom::ListenerRulePriority
    DependsOn:
      - LbListenerRuleClosedAdminPHVWVZNKFF
      - LbListenerRuleClosedAdminPriorityMMRRGLYLIT
      - StackferryHelperPolicyCJNQKEZGJZ
    Properties:
      Above: 0
      Kind: priority
      ListenerArn:
        Ref: ListenerArn
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  Route53ZoneShopPKQCYFGPUM:
    Type: AWS::Route53::HostedZone
    Properties:
      HostedZoneConfig:
        Comment: Managed by Terraform
      Name: shop.example
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperPolicyCJNQKEZGJZ:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - elasticloadbalancing:DescribeRules
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyCJNQKEZGJZ
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
