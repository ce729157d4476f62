AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudwatchCompositeAlarmAllLWDYWTRNKF:
    Type: AWS::CloudWatch::CompositeAlarm
    DependsOn:
      - CloudwatchMetricAlarmSlowLSVTYYHHDT
    Properties:
      ActionsEnabled: false
      ActionsSuppressor:
        Ref: CloudwatchMetricAlarmAnyWPXVMNKUCM
      ActionsSuppressorExtensionPeriod: 60
      ActionsSuppressorWaitPeriod: 60
      AlarmActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      AlarmDescription: Too slow
      AlarmName: all
      AlarmRule: ALARM(slow)
      InsufficientDataActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      OKActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      Tags:
        - Key: Team
          Value: web
  CloudwatchDashboardMainHWSVAECZAV:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardBody: '{"widgets":[]}'
      DashboardName: main
  CloudwatchMetricAlarmAnyWPXVMNKUCM:
    Type: AWS::CloudWatch::Alarm
    Properties:
      ActionsEnabled: true
      AlarmName: any
      ComparisonOperator: GreaterThanThreshold
      EvaluationPeriods: 1
      MetricName: Duration
      Namespace: AWS/Lambda
      Period: 60
      Statistic: Sum
      Threshold: 0
      TreatMissingData: missing
  CloudwatchMetricAlarmOddTVEXWAVNCH:
    Type: AWS::CloudWatch::Alarm
    Properties:
      ActionsEnabled: true
      AlarmName: odd
      ComparisonOperator: GreaterThanUpperThreshold
      EvaluationPeriods: 2
      Metrics:
        - Expression: ANOMALY_DETECTION_BAND(m)
          Id: band
          Label: Expected
          Period: 60
          ReturnData: true
        - AccountId: "111122223333"
          Id: m
          MetricStat:
            Metric:
              Dimensions:
                - Name: FunctionName
                  Value: api
              MetricName: Duration
              Namespace: AWS/Lambda
            Period: 60
            Stat: Average
            Unit: Milliseconds
          ReturnData: true
        - Expression: m * 2
          Id: hidden
          ReturnData: false
      ThresholdMetricId: band
      TreatMissingData: missing
  CloudwatchMetricAlarmSlowLSVTYYHHDT:
    Type: AWS::CloudWatch::Alarm
    Properties:
      ActionsEnabled: false
      AlarmActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      AlarmDescription: Too slow
      AlarmName: slow
      ComparisonOperator: GreaterThanThreshold
      DatapointsToAlarm: 2
      Dimensions:
        - Name: FunctionName
          Value: api
      EvaluateLowSampleCountPercentile: ignore
      EvaluationPeriods: 3
      ExtendedStatistic: p99
      InsufficientDataActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      MetricName: Duration
      Namespace: AWS/Lambda
      OKActions:
        - arn:aws:sns:us-east-1:111122223333:ops
      Period: 60
      Tags:
        - Key: Team
          Value: web
      Threshold: 900
      TreatMissingData: notBreaching
      Unit: Milliseconds
  CloudwatchMetricStreamMostZDYETWEJEG:
    Type: AWS::CloudWatch::MetricStream
    Properties:
      ExcludeFilters:
        - MetricNames:
            - Duration
          Namespace: AWS/Lambda
      FirehoseArn: arn:aws:firehose:us-east-1:111122223333:deliverystream/logs
      Name:
        Fn::Sub:
          - terraform-f9062f${Part1}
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
      OutputFormat: json
      RoleArn: arn:aws:iam::111122223333:role/app
  CloudwatchMetricStreamSomeHHMWANCZWV:
    Type: AWS::CloudWatch::MetricStream
    Properties:
      FirehoseArn: arn:aws:firehose:us-east-1:111122223333:deliverystream/logs
      IncludeFilters:
        - MetricNames:
            - Duration
          Namespace: AWS/Lambda
      IncludeLinkedAccountsMetrics: true
      Name: some
      OutputFormat: json
      RoleArn: arn:aws:iam::111122223333:role/app
      StatisticsConfigurations:
        - AdditionalStatistics:
            - p99
          IncludeMetrics:
            - MetricName: Duration
              Namespace: AWS/Lambda
      Tags:
        - Key: Team
          Value: web
