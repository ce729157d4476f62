AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudfrontResponseHeadersPolicyMainKETSPTSJQO:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Comment: example
        CorsConfig:
          AccessControlAllowCredentials: true
          AccessControlAllowHeaders:
            Items:
              - example
          AccessControlAllowMethods:
            Items:
              - ALL
          AccessControlAllowOrigins:
            Items:
              - example
          AccessControlExposeHeaders:
            Items:
              - example
          AccessControlMaxAgeSec: 1
          OriginOverride: true
        CustomHeadersConfig:
          Items:
            - Header: example
              Override: true
              Value: example
        Name: example
        RemoveHeadersConfig:
          Items:
            - Header: example
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            ContentSecurityPolicy: example
            Override: true
          ContentTypeOptions:
            Override: true
          FrameOptions:
            FrameOption: DENY
            Override: true
          ReferrerPolicy:
            Override: true
            ReferrerPolicy: same-origin
          StrictTransportSecurity:
            AccessControlMaxAgeSec: 1
            IncludeSubdomains: true
            Override: true
            Preload: true
          XSSProtection:
            ModeBlock: false
            Override: true
            Protection: true
            ReportUri: https://example.com/report
        ServerTimingHeadersConfig:
          Enabled: true
          SamplingRate: 1
Outputs:
  Id:
    Value:
      Ref: CloudfrontResponseHeadersPolicyMainKETSPTSJQO
