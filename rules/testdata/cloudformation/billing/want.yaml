AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  BudgetsBudgetMonthlyUVSSCMXXYA:
    Type: AWS::Budgets::Budget
    Properties:
      Budget:
        BudgetLimit:
          Amount: 100
          Unit: USD
        BudgetName: monthly
        BudgetType: COST
        CostFilters:
          Region:
            - us-east-1
        CostTypes:
          IncludeCredit: false
          IncludeDiscount: false
          IncludeOtherSubscription: false
          IncludeRecurring: false
          IncludeRefund: false
          IncludeSubscription: false
          IncludeSupport: false
          IncludeTax: false
          IncludeUpfront: false
          UseAmortized: false
          UseBlended: false
        TimePeriod:
          Start: "1893456000"
        TimeUnit: MONTHLY
      NotificationsWithSubscribers:
        - Notification:
            ComparisonOperator: GREATER_THAN
            NotificationType: ACTUAL
            Threshold: 80
            ThresholdType: PERCENTAGE
          Subscribers:
            - Address: ops@example.com
              SubscriptionType: EMAIL
            - Address: arn:aws:sns:us-east-1:111122223333:costs
              SubscriptionType: SNS
      ResourceTags:
        - Key: team
          Value: web
  CeCostCategoryStageYJMXTPADXJ:
    Type: AWS::CE::CostCategory
    Properties:
      DefaultValue: other
      Name: stage
      RuleVersion: CostCategoryExpression.v1
      Rules: '[{"Rule":{"Dimensions":{"Key":"LINKED_ACCOUNT","Values":["111122223333"]}},"Value":"live"},{"Rule":{"Or":[{"Tags":{"Key":"stage","Values":["test"]}},{"Tags":{"Key":"env","Values":["test"]}}]},"Value":"test"}]'
      Tags:
        - Key: team
          Value: web
  CurReportDefinitionDailyMKCCYXDULM:
    Type: AWS::CUR::ReportDefinition
    Properties:
      AdditionalArtifacts:
        - REDSHIFT
      AdditionalSchemaElements:
        - RESOURCES
      Compression: GZIP
      Format: textORcsv
      RefreshClosedReports: false
      ReportName: daily
      ReportVersioning: CREATE_NEW_REPORT
      S3Bucket: costs
      S3Prefix: daily
      S3Region: us-east-1
      Tags:
        - Key: team
          Value: web
      TimeUnit: DAILY
