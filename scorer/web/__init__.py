"""What all views share: access, middleware, error pages, rate limits and form fields."""
