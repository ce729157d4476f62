AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Wafv2IpSetOfficeIQDTIKHFBX:
    Type: AWS::WAFv2::IPSet
    Properties:
      Addresses: []
      Description: web
      IPAddressVersion: IPV4
      Name: office
      Scope: REGIONAL
      Tags:
        - Key: team
          Value: web
  Wafv2RegexPatternSetBotsKYXHEAFOZX:
    Type: AWS::WAFv2::RegexPatternSet
    Properties:
      Description: web
      Name:
        Fn::Sub:
          - bots-7210ad${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      RegularExpressionList:
        - bot$
      Scope: REGIONAL
      Tags:
        - Key: team
          Value: web
  Wafv2RuleGroupOwnFZNZHPRFBX:
    Type: AWS::WAFv2::RuleGroup
    Properties:
      Capacity: 100
      CustomResponseBodies:
        slow:
          Content: Slow down
          ContentType: TEXT_PLAIN
      Description: web
      Name: own
      Rules:
        - Action:
            Count: {}
          Name: bots
          Priority: 1
          Statement:
            RegexPatternSetReferenceStatement:
              Arn:
                Fn::GetAtt:
                  - Wafv2RegexPatternSetBotsKYXHEAFOZX
                  - Arn
              FieldToMatch:
                SingleHeader:
                  Name: user-agent
              TextTransformations:
                - Priority: 0
                  Type: NONE
          VisibilityConfig:
            CloudWatchMetricsEnabled: true
            MetricName: web
            SampledRequestsEnabled: false
      Scope: REGIONAL
      Tags:
        - Key: team
          Value: web
      VisibilityConfig:
        CloudWatchMetricsEnabled: true
        MetricName: web
        SampledRequestsEnabled: false
  Wafv2WebAclAssociationWebWAIXDCODHO:
    Type: AWS::WAFv2::WebACLAssociation
    Properties:
      ResourceArn: arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/0a1b
      WebACLArn:
        Fn::GetAtt:
          - Wafv2WebAclWebTDCGKWVCQS
          - Arn
  Wafv2WebAclLoggingConfigurationWebXMDJWQEYVX:
    Type: AWS::WAFv2::LoggingConfiguration
    Properties:
      LogDestinationConfigs:
        - arn:aws:s3:::aws-waf-logs-web
      LoggingFilter:
        DefaultBehavior: DROP
        Filters:
          - Behavior: KEEP
            Conditions:
              - ActionCondition:
                  Action: BLOCK
              - LabelNameCondition:
                  LabelName: app:bot
            Requirement: MEETS_ANY
      RedactedFields:
        - Method: {}
        - QueryString: {}
        - UriPath: {}
        - SingleHeader:
            Name: cookie
      ResourceArn:
        Fn::GetAtt:
          - Wafv2WebAclWebTDCGKWVCQS
          - Arn
  Wafv2WebAclWebTDCGKWVCQS:
    Type: AWS::WAFv2::WebACL
    Properties:
      CaptchaConfig:
        ImmunityTimeProperty:
          ImmunityTime: 120
      ChallengeConfig:
        ImmunityTimeProperty:
          ImmunityTime: 600
      CustomResponseBodies:
        slow:
          Content: Slow down
          ContentType: TEXT_PLAIN
      DefaultAction:
        Allow: {}
      Description: web
      Name: web
      Rules:
        - Name: common
          OverrideAction:
            None: {}
          Priority: 1
          Statement:
            ManagedRuleGroupStatement:
              Name: AWSManagedRulesCommonRuleSet
              RuleActionOverrides:
                - ActionToUse:
                    Count: {}
                  Name: SizeRestrictions_BODY
              VendorName: AWS
          VisibilityConfig:
            CloudWatchMetricsEnabled: true
            MetricName: web
            SampledRequestsEnabled: false
        - Name: own
          OverrideAction:
            Count: {}
          Priority: 2
          Statement:
            RuleGroupReferenceStatement:
              Arn:
                Fn::GetAtt:
                  - Wafv2RuleGroupOwnFZNZHPRFBX
                  - Arn
          VisibilityConfig:
            CloudWatchMetricsEnabled: true
            MetricName: web
            SampledRequestsEnabled: false
        - Action:
            Block:
              CustomResponse:
                CustomResponseBodyKey: slow
                ResponseCode: 429
          Name: rate
          Priority: 3
          Statement:
            RateBasedStatement:
              AggregateKeyType: IP
              Limit: 100
              ScopeDownStatement:
                AndStatement:
                  Statements:
                    - NotStatement:
                        Statement:
                          IPSetReferenceStatement:
                            Arn:
                              Fn::GetAtt:
                                - Wafv2IpSetOfficeIQDTIKHFBX
                                - Arn
                    - ByteMatchStatement:
                        FieldToMatch:
                          UriPath: {}
                        PositionalConstraint: STARTS_WITH
                        SearchString: /login
                        TextTransformations:
                          - Priority: 0
                            Type: NONE
          VisibilityConfig:
            CloudWatchMetricsEnabled: true
            MetricName: web
            SampledRequestsEnabled: false
      Scope: REGIONAL
      Tags:
        - Key: team
          Value: web
      TokenDomains:
        - example.com
      VisibilityConfig:
        CloudWatchMetricsEnabled: true
        MetricName: web
        SampledRequestsEnabled: false
