Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_portfolio_share, To: AWS::ServiceCatalog::PortfolioShare}
Properties:
  accept_language: {To: AcceptLanguage, Default: en}
  portfolio_id: PortfolioId
  share_tag_options: {To: ShareTagOptions, Default: false}
# Unmapped: principal_id, share_principals, type, wait_for_acceptance
